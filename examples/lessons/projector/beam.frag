#version 300 es
// Scenery: dust in the beam, brightest near the lens.
precision highp float;

in vec3 fromLens;
out vec4 color;

void main() {
    color = vec4(vec3(0.16, 0.135, 0.1) / (0.3 + dot(fromLens, fromLens)), 1.0);
}
