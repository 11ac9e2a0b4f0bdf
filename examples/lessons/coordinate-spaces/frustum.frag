#version 300 es
// Faint glass.
precision highp float;

in float glow;
out vec4 color;

void main() {
    color = vec4(0.25, 0.6, 0.8, glow);
}
