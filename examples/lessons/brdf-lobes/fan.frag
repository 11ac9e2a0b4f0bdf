#version 300 es
// Scenery: tinted glass with a bright edge.
precision highp float;
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

void main() {
    color = vec4(1.0, 0.8, 0.4, max(0.1 * uv.y, plotLine(uv.y - 1.0, 4.0)));
}
