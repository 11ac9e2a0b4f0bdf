#version 300 es
// Covers the view, and hands the effect the inverse of the solids' projection.
#include "projection.glsl"

in vec2 SE_ModelPosition;

out vec2 uv;
flat out mat4 unproject;

void main() {
    uv = SE_ModelPosition * 0.5 + 0.5;
    unproject = inverse(projection());
    gl_Position = vec4(SE_ModelPosition, 0.0, 1.0);
}
