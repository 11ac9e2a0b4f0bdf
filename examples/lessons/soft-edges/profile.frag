#version 300 es
// Scenery: cover() against the distance from the centre.
precision highp float;
#include "marks.glsl"

uniform vec3 p_Core;  // Core colour [colour]
uniform vec3 p_Rim;   // Rim colour [colour]

in vec2 uv;
out vec4 color;

void main() {
    vec2 point = vec2(0.5 * uv.x, mix(-0.12, 1.12, uv.y));
    vec2 pixel = vec2(perPixel(point.x), perPixel(point.y));
    float y = cover(point.x);

    // The line spans all the heights that the curve passes near this pixel, so a step is joined up.
    float left = cover(point.x - pixel.x), right = cover(point.x + pixel.x);
    float low = min(y, min(left, right)), high = max(y, max(left, right));
    float rise = 0.5 * (high - low);
    float line = 1.6 - abs(point.y - low - rise) / length(vec2(rise, pixel.y));
    line = min(line, 1.6 - max(low - point.y, point.y - high) / pixel.y);

    float under = plotFill(-point.y) * step(point.y, y);
    vec3 paint = mix(PAPER, mix(p_Rim, p_Core, y * y), under * (0.06 + 0.4 * point.y));
    paint += RULING * plotGrid(point * vec2(5.0, 1.0), 0.5, 1.0);
    paint = mix(paint, TEAL, featherEnds(point.x) * step(fract(uv.y * 24.0 + 0.25), 0.5));

    float radius = radiusAt(Time);
    float halfway = spot(point, vec2(radius, cover(radius)));
    color = vec4(mix(paint, CREAM, max(clamp(line, 0.0, 1.0), halfway)), 1.0);
}
