#version 300 es
// Scenery: how bright a white ball is along its equator, from one edge to the other.
precision highp float;
#include <sepia/plot.glsl>
#include "rough.glsl"

in vec2 uv;
out vec4 color;

uniform vec3 Light0WorldDirection;

void main() {
    vec2 place = (uv - vec2(0.5, 0.14)) / vec2(0.42, 0.7);
    float x = clamp(place.x, -0.9999, 0.9999);
    vec3 n = vec3(x, 0.0, sqrt(1.0 - x * x)), l = -Light0WorldDirection;
    float brightness = sepiaPi * orenNayar(l, vec3(0.0, 0.0, 1.0), n, vec3(1.0)).r * max(dot(n, l), 0.0);

    float within = plotFill(abs(place.x) - 1.0), under = plotFill(place.y - brightness) * plotFill(-place.y);
    vec3 paint = vec3(0.012, 0.012, 0.032);
    paint += vec3(0.03, 0.03, 0.06) * plotGrid(place, 0.5, 1.0) * step(abs(place.x), 1.01) * step(-0.02, place.y);
    paint += vec3(0.3, 0.15, 0.06) * brightness * under * within;
    float line = plotLine(place.y - brightness, 2.0) * within * step(abs(place.y - 0.5), 0.6);
    color = vec4(mix(paint, vec3(1.0, 0.72, 0.36), line), 1.0);
}
