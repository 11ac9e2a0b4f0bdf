#version 300 es
// Scenery: a dark green wall.
precision highp float;

in vec2 uv;
out vec4 color;

void main() {
    float glow = 1.0 - smoothstep(0.0, 0.85, distance(uv, vec2(0.5, 0.7)));
    color = vec4(mix(vec3(0.008, 0.018, 0.028), vec3(0.025, 0.085, 0.11), glow), 1.0);
}
