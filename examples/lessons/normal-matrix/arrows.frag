#version 300 es
// Scenery: just enough light to make an arrow look round.
precision highp float;

in vec3 normal;
flat in vec3 paint;
out vec4 color;

void main() {
    color = vec4(paint * (0.65 + 0.35 * dot(normalize(normal), vec3(-0.5, 0.7, 0.5))), 1.0);
}
