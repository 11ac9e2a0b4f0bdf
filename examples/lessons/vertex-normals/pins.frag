#version 300 es
// Scenery: just enough light to make a pin look round.
precision highp float;

in vec3 normal;
out vec4 color;

void main() {
    color = vec4(vec3(1.0, 0.9, 0.7) * (0.65 + 0.35 * dot(normalize(normal), vec3(-0.5, 0.7, 0.5))), 1.0);
}
