#version 300 es
// Scenery: a dark wall.
precision highp float;

in vec2 uv;
out vec4 color;

void main() {
    float glow = (1.0 - smoothstep(0.0, 0.8, distance(uv, vec2(0.5)))) * smoothstep(0.0, 0.4, uv.y);
    color = vec4(mix(vec3(0.016, 0.019, 0.03), vec3(0.03, 0.04, 0.065), glow), 1.0);
}
