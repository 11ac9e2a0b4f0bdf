#version 300 es
precision highp float;

out vec4 color;

void main() {
    color = vec4(0.02, 0.01, 0.01, 1.0);
}
