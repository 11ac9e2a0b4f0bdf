// Scenery: what the guides and the graphs share.
#include <sepia/plot.glsl>
#include "edge.glsl"

const vec3 PAPER = vec3(0.02, 0.024, 0.038);
const vec3 RULING = vec3(0.022, 0.026, 0.04);
const vec3 CREAM = vec3(1.0, 0.93, 0.8);
const vec3 TEAL = vec3(0.04, 0.55, 0.5);

// Lines at the two distances where the feather starts and ends.
float featherEnds(float away) {
    float past = away - radiusAt(Time);
    return max(plotLine(past + 0.5 * p_Feather, 1.2), plotLine(past - 0.5 * p_Feather, 1.2));
}

// A round dot at `centre`, however the graph is stretched.
float spot(vec2 point, vec2 centre) {
    vec2 pixels = (point - centre) / vec2(perPixel(point.x), perPixel(point.y));
    return clamp(5.0 - length(pixels), 0.0, 1.0);
}
