#version 300 es
// A painted, riveted steel plate with a raised arrow, which shows at once whether a map is mirrored or inside out.
precision highp float;
#include "../maps.glsl"

// Each of these is negative inside its shape.
float box(vec2 point, vec2 reach, float radius) {
    vec2 beyond = abs(point) - reach + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float arrow(vec2 point) {
    float head = max(0.02 - point.x, dot(vec2(point.x - 0.25, abs(point.y)), vec2(0.6, 0.8)));
    return min(head, box(point + vec2(0.08, 0.0), vec2(0.14, 0.065), 0.01));
}

float rivet(vec2 point) {
    vec2 along = abs(point);
    along = vec2(max(along.x, along.y), min(along.x, along.y));
    return length(vec2(along.x - 0.41, mod(along.y + 0.1025, 0.205) - 0.1025)) - 0.032;
}

float wear(vec2 place) {
    vec2 point = fract(place) - 0.5;
    float edge = min(min(abs(arrow(point)), abs(box(point, vec2(0.335), 0.05))), -box(point, vec2(0.49), 0.02));
    return smoothstep(0.0, 0.06, noise(place, 14.0).x + 0.5 * noise(place, 48.0).y + 0.25 * noise(place, 128.0).z - 0.1 - 14.0 * min(edge, 0.035));
}

float heightAt(vec2 place) {
    vec2 point = fract(place) - 0.5;
    float inRivet = max(-rivet(point) / 0.032, 0.0);
    return 0.012 * (1.0 - smoothstep(-0.02, 0.0, box(point, vec2(0.497), 0.02))) + 0.016 * inRivet * (2.0 - inRivet)
        + 0.012 * smoothstep(-0.025, 0.0, box(point, vec2(0.335), 0.05)) + 0.018 * (1.0 - smoothstep(-0.022, 0.008, arrow(point)));
}

vec3 colourAt(vec2 place) {
    vec2 point = fract(place) - 0.5;
    vec3 paint = mix(vec3(0.85, 0.5, 0.07), vec3(0.05, 0.27, 0.33), smoothstep(-0.002, 0.002, arrow(point) - 0.004));
    vec3 shown = mix(paint, vec3(0.45, 0.45, 0.48), max(wear(place), 1.0 - smoothstep(-0.002, 0.002, rivet(point))));
    return shown * (1.0 + 0.2 * noise(place, 9.0).z) * (1.0 - 0.8 * smoothstep(-0.008, 0.0, box(point, vec2(0.497), 0.02)));
}

float glossAt(vec2 place) {
    return mix(0.3 + 0.3 * noise(place, 10.0).y, 1.0, max(wear(place), step(rivet(fract(place) - 0.5), 0.0)));
}
