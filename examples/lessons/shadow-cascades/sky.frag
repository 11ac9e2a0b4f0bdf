#version 300 es
// Scenery: the sky, which is white in the mask.
precision highp float;
#include <sepia/depth.glsl>
#include "tints.glsl"

in vec2 uv;
out vec4 color;

uniform int p_Show;  // [hidden]

void main() {
    float height = max(normalize(worldPositionAt(uv, 0.9) - worldPositionAt(uv, 0.0)).y, 0.0);
    color = vec4(p_Show == 2 ? vec3(1.0) : mix(vec3(0.12, 0.3, 0.62), horizon, exp(-9.0 * height)), 1.0);
}
