#version 300 es
precision highp float;
#include <sepia/colour.glsl>

in vec2 uv;  // from <sepia/uv.vert>
out vec4 color;

void main() {
    color = vec4(vec3(luminance(vec3(uv, 0.5))), 1.0);
}
