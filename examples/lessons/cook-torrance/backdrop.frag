#version 300 es
// Scenery: a dark blue wall.
precision highp float;

in vec2 uv;
out vec4 color;

void main() {
    float glow = 1.0 - smoothstep(0.0, 0.55, distance(uv, vec2(0.5)));
    color = vec4(mix(vec3(0.012, 0.018, 0.036), vec3(0.035, 0.07, 0.13), glow), 1.0);
}
