#version 300 es
// See-through graph paper that fades with distance, and a circle of radius 1.
precision highp float;
#include <sepia/plot.glsl>

in vec2 place;
out vec4 color;

void main() {
    float lines = max(0.2 * plotGrid(place, 0.25, 1.0), 0.7 * plotGrid(place, 1.0, 1.2));
    lines = max(lines, plotLine(length(place) - 1.0, 1.2));
    float fade = 1.0 - smoothstep(0.8, 3.6, length(place));
    color = vec4(0.16, 0.22, 0.34, (0.07 + 0.7 * lines) * fade * fade);
}
