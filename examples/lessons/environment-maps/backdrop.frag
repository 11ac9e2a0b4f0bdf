#version 300 es
// Scenery: a dark wall with a pool of light.
precision highp float;

in vec2 uv;
out vec4 color;

void main() {
    float glow = 1.0 - smoothstep(0.0, 0.75, distance(uv, vec2(0.5, 0.55)));
    color = vec4(mix(vec3(0.012, 0.014, 0.022), vec3(0.03, 0.042, 0.065), glow), 1.0);
}
