#version 300 es
// Scenery: a viewfinder's marks, round a point in the scene.
precision highp float;
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

void main() {
    vec2 p = abs(2.0 * uv - 1.0);
    float corners = plotLine(max(p.x, p.y) - 0.94, 2.5) * step(0.62, min(p.x, p.y));
    float ring = plotLine(length(p) - 0.3, 2.0);
    float ticks = max(plotLine(p.x, 2.0), plotLine(p.y, 2.0)) * step(abs(max(p.x, p.y) - 0.34), 0.16);
    color = vec4(0.55, 1.0, 0.25, max(corners, max(ring, ticks)));
}
