#version 300 es
// Scenery: a soft glow behind a ball.
precision highp float;

in vec2 uv;
out vec4 color;

uniform vec3 p_Glow;  // [hidden]

void main() {
    float glow = 1.0 - smoothstep(0.0, 0.75, length(uv - 0.5));
    color = vec4(vec3(0.01, 0.012, 0.022) + p_Glow * glow * glow, 1.0);
}
