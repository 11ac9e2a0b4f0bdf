#version 300 es
// Turns a place into a number, and the number into a colour.
precision highp float;
#include "curve.glsl"

uniform float p_Bend;   // Bend [0..0.2]
uniform vec3 p_Dark;    // Dark colour [colour]
uniform vec3 p_Bright;  // Bright colour [colour]

in vec2 uv;  // (0, 0) at the bottom left, (1, 1) at the top right.
out vec4 color;

void main() {
    // Slide each row sideways, by an amount that depends on its height.
    float u = uv.x + p_Bend * sin(TURN * uv.y);

    float amount = clamp(curve(u), 0.0, 1.0);
    color = vec4(mix(p_Dark, p_Bright, amount), 1.0);
}
