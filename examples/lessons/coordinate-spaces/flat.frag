#version 300 es
precision highp float;

out vec4 color;

uniform vec3 p_Colour;  // [hidden]

void main() {
    color = vec4(p_Colour, 1.0);
}
