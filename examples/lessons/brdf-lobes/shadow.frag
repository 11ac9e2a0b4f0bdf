#version 300 es
// Scenery: the lobe's shadow, which shows where it stands over the floor.
precision highp float;

out vec4 color;

void main() {
    color = vec4(0.004, 0.005, 0.01, 0.55);
}
