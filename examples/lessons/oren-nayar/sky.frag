#version 300 es
// Scenery: the sky, and two ranges of hills.
precision highp float;
#include <sepia/depth.glsl>
#include <sepia/plot.glsl>
#include "dusk.glsl"

in vec2 uv;
out vec4 color;

void main() {
    vec3 ray = normalize(worldPositionAt(uv, 0.9) - worldPositionAt(uv, 0.0));
    vec3 paint = skyAlong(ray);
    float far = dot(sin(ray.x * vec3(17.0, 43.0, 101.0) + 1.0), vec3(0.007, 0.003, 0.001));
    float near = dot(sin(ray.x * vec3(13.0, 31.0, 83.0) + 4.0), vec3(0.009, 0.004, 0.001)) - 0.022;
    paint = mix(paint, vec3(0.09, 0.05, 0.13), plotFill(ray.y - far));
    paint = mix(paint, vec3(0.035, 0.025, 0.075), plotFill(ray.y - near));
    color = vec4(paint, 1.0);
}
