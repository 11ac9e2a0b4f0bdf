#version 300 es
// Scenery: one ray from the side, bent by the lesson's own function. The glass is blue.
precision highp float;
#include <sepia/plot.glsl>
#include "snell.glsl"

in vec2 place;
out vec4 color;

uniform float p_Index;
uniform bool p_Inside;
uniform vec2 p_From;

// A glowing beam from the centre, with a wedge for its angle and a bar for its sine.
vec3 beam(vec3 paint, vec2 way, vec3 tint) {
    float pixel = perPixel(place.x);
    float gap = distance(place, way * max(dot(place, way), 0.0));
    bool between = place.y * way.y > 0.0 && place.x * way.x > 0.0 && abs(place.x * way.y) < abs(place.y * way.x);
    paint += 0.16 * tint * plotFill(length(place) - 0.42) * float(between);
    float bar = distance(place, vec2(clamp(place.x, min(way.x, 0.0), max(way.x, 0.0)), way.y));
    paint = mix(paint, 0.7 * tint, clamp(1.5 - bar / pixel, 0.0, 1.0));
    paint += 0.22 * tint * exp(-gap * 22.0);
    return mix(paint, 1.6 * tint, clamp(0.5 + (0.014 - gap) / pixel, 0.0, 1.0));
}

void main() {
    float inGlass = plotFill(p_Inside ? -place.y : place.y);
    vec3 glass = mix(vec3(0.012, 0.035, 0.07), vec3(0.03, 0.11, 0.18), exp(-abs(place.y)));
    vec3 paint = mix(vec3(0.016, 0.019, 0.03), glass, inGlass);
    paint = mix(paint, vec3(0.25, 0.5, 0.65), plotLine(place.y, 1.5));
    paint = mix(paint, vec3(0.13, 0.18, 0.26), plotLine(length(place) - 1.0, 1.0));
    paint = mix(paint, vec3(0.3, 0.36, 0.45), plotLine(place.x, 1.0) * step(0.4, fract(place.y * 10.0)));

    vec2 from = normalize(p_From);
    vec3 bent = bend(vec3(-from, 0.0), vec3(0.0, 1.0, 0.0), p_Inside ? p_Index : 1.0 / p_Index);
    paint = beam(paint, from, vec3(1.0, 0.4, 0.08));
    color = vec4(beam(paint, bent.xy, vec3(0.08, 0.8, 0.68)), 1.0);
}
