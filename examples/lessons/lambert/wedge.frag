#version 300 es
// Scenery: tinted glass with a bright rim.
precision highp float;
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

void main() {
    color = vec4(1.0, 0.7, 0.25, mix(0.25 * uv.y, 1.0, plotLine(uv.y - 1.0, 3.0)));
}
