#version 300 es
// Scenery: a soft glow behind the ring.
precision highp float;

in vec2 point;
out vec4 color;

void main() {
    color = vec4(vec3(0.012, 0.014, 0.022) * (0.7 + 2.2 * exp(-dot(point, point))), 1.0);
}
