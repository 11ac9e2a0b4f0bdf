#version 300 es
// Scenery: just enough light to make the arrows look round.
precision highp float;

in vec3 normal;
out vec4 color;

uniform vec3 p_Colour;  // [hidden]

void main() {
    float facing = 0.5 + 0.5 * dot(normal, vec3(-0.42, 0.72, 0.55)) / max(length(normal), 1e-6);
    color = vec4(p_Colour * (0.18 + 0.92 * facing * facing), 1.0);
}
