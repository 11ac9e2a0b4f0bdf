#version 300 es
// A disc whose edge fades into the ground.
precision highp float;
#include "edge.glsl"

uniform vec3 p_Ground;  // [hidden]
uniform vec3 p_Core;    // Core colour [colour]
uniform vec3 p_Rim;     // Rim colour [colour]

in vec2 uv;
out vec4 color;

void main() {
    float amount = cover(distance(uv, vec2(0.5)));
    vec3 paint = mix(p_Rim, p_Core, amount * amount);
    color = vec4(mix(p_Ground, paint, amount), 1.0);
}
