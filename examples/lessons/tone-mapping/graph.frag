#version 300 es
// Scenery: the curve, for light from 0 to 4, with a grid line at each whole number.
precision highp float;
#include <sepia/plot.glsl>
#include "curves.glsl"

in vec2 uv;
out vec4 color;

void main() {
    vec2 point = (uv - vec2(0.08, 0.07)) / vec2(0.84, 0.15) * vec2(4.0, 1.0);
    float shown = toneMapped(vec3(point.x)).g;
    float along = plotFill(abs(point.x - 2.0) - 2.01);
    float inside = along * plotFill(abs(point.y - 0.5) - 0.51);
    float grid = inside * max(plotGrid(point, 1.0, 1.0), 0.4 * plotLine(point.y - 0.5, 1.0));
    float under = inside * plotFill(point.y - shown);
    vec3 paint = vec3(0.008, 0.008, 0.018) + 0.09 * grid + under * vec3(0.06, 0.025, 0.01);
    paint = mix(paint, vec3(1.0, 0.62, 0.2), along * plotLine(point.y - shown, 2.2));
    color = vec4(paint, 0.94 * (1.0 - smoothstep(0.2, 0.32, uv.y)));
}
