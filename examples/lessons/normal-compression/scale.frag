#version 300 es
// Scenery: the key to the error's colours.
precision highp float;
#include "show.glsl"

in vec2 uv;
out vec4 color;

void main() {
    color = vec4(heat(uv.x), 1.0);
}
