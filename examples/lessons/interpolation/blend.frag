#version 300 es
// Runs once for each covered pixel. There is no blending here: it has already been done.
precision highp float;

in vec3 paint;  // The three corners' values, mixed for this pixel.

out vec4 color;

void main() {
    color = vec4(paint, 1.0);
}
