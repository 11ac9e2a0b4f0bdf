#version 300 es
// Scenery: an evening sky, with the sun where the first light comes from.
precision highp float;
#include <sepia/depth.glsl>
#include <sepia/plot.glsl>
#include "dusk.glsl"

in vec2 uv;
out vec4 color;

uniform vec3 Light0WorldDirection;

void main() {
    vec3 ray = normalize(worldPositionAt(uv, 0.9) - worldPositionAt(uv, 0.0));
    float height = max(ray.y, 0.0);
    float fromSun = distance(ray, -Light0WorldDirection);
    vec3 sky = mix(vec3(0.015, 0.025, 0.09), horizon, exp(-10.0 * height));
    sky += vec3(0.9, 0.36, 0.08) * exp(-11.0 * fromSun) * smoothstep(0.0, 0.12, height);
    color = vec4(mix(sky, vec3(1.0, 0.9, 0.62), plotFill(fromSun - 0.022)), 1.0);
}
