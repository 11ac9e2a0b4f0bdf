// Scenery: the flag of nowhere, a compass star beside three slanting stripes.
#include <sepia/plot.glsl>

const vec3 TEAL = vec3(0.004, 0.17, 0.2);
const vec3 CREAM = vec3(0.95, 0.85, 0.64);
const vec3 GOLD = vec3(1.0, 0.52, 0.07);
const vec3 ORANGE = vec3(0.95, 0.2, 0.03);
const vec3 ROSE = vec3(0.55, 0.025, 0.07);

// Lays a four-pointed star over `paint`, each point half light and half dark.
vec3 star(vec3 paint, vec2 point, float reach, vec3 light, vec3 dark) {
    vec2 folded = vec2(max(abs(point.x), abs(point.y)), min(abs(point.x), abs(point.y)));
    float side = point.x * point.y * (abs(point.x) - abs(point.y));
    float inside = plotFill(folded.x + 4.5 * folded.y - reach);
    return mix(paint, mix(light, dark, plotFill(side)), inside);
}

vec3 design(vec2 uv) {
    vec2 point = vec2(1.6 * uv.x, uv.y - 0.5);
    float slant = point.x - 0.45 * point.y;
    vec3 paint = mix(TEAL, CREAM, plotFill(0.95 - slant));
    paint = mix(paint, GOLD, plotFill(0.99 - slant));
    paint = mix(paint, ORANGE, plotFill(1.13 - slant));
    paint = mix(paint, ROSE, plotFill(1.29 - slant));

    vec2 badge = point - vec2(0.47, 0.03);
    paint = mix(paint, CREAM, plotFill(abs(length(badge) - 0.235) - 0.009));
    paint = star(paint, mat2(0.7071, 0.7071, -0.7071, 0.7071) * badge, 0.215, GOLD, ORANGE);
    paint = star(paint, badge, 0.35, CREAM, GOLD);
    return mix(paint, CREAM, plotFill(point.x - 0.045));  // The hem at the pole.
}
