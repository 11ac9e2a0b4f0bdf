#version 300 es
// Scenery: a map as a paint program would show it.
precision highp float;
#include <sepia/colour.glsl>

uniform sampler2D p_s0Map;
uniform float p_Repeats;  // [hidden]

in vec2 uv;
out vec4 color;

void main() {
    color = vec4(srgbToLinear(texture(p_s0Map, uv * vec2(p_Repeats, 1.0)).rgb), 1.0);
}
