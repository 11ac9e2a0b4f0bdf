// Scenery: shadows, the lantern's windows, and a floor that fades into the dark.
#include <sepia/plot.glsl>
#include <sepia/shadows.glsl>

// 1 in the windows and along the two bands, and 0 elsewhere.
float pattern(vec2 uv) {
    vec2 cell = vec2(16.0 * uv.x, 17.0 * uv.y);
    vec2 offset = abs(fract(cell) - 0.5);
    float diamond = abs(offset.x + offset.y - 0.5);
    float window = plotFill(0.2 - diamond);
    float beyond = abs(cell.y - 6.5) - 2.0;
    return max(window * plotFill(beyond), plotFill(abs(beyond - 0.35) - 0.06));
}

float fade(vec3 point) {
    float beyond = max(length(point.xz) - 2.2, 0.0);
    return exp(-0.12 * beyond * beyond);
}
