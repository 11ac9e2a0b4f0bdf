#version 300 es
// Tinted glass, with a line along the two sides that have no arrow.
precision highp float;
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

void main() {
    float edge = max(plotLine(uv.x - 1.0, 3.0), plotLine(uv.y - 1.0, 3.0));
    color = vec4(0.9, 0.16, 0.3, mix(0.2 - 0.06 * (uv.x + uv.y), 0.9, edge));
}
