#version 300 es
// Scenery: just enough light to make an arrow look round, wherever the sun is.
precision highp float;

in vec3 normal;
out vec4 color;

uniform vec3 p_Paint;  // [hidden]

void main() {
    color = vec4(p_Paint * (0.65 + 0.35 * dot(normalize(normal), vec3(0.5, 0.7, 0.5))), 1.0);
}
