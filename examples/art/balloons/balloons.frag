#version 300 es
// A lantern slide: striped balloons over hills at sunrise, in a cream border with a black edge.
precision highp float;
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

const vec3 CREAM = vec3(1.0, 0.88, 0.64);
const vec3 GOLD = vec3(1.0, 0.55, 0.07);
const vec3 ORANGE = vec3(0.95, 0.2, 0.03);
const vec3 ROSE = vec3(0.7, 0.03, 0.1);
const vec3 TEAL = vec3(0.01, 0.36, 0.4);
const vec3 INK = vec3(0.02, 0.025, 0.07);

vec3 balloon(vec3 paint, vec2 centre, float radius, vec3 first, vec3 second) {
    vec2 point = (uv - centre) / radius;
    float cords = plotFill(abs(abs(point.x) - 0.14 - 0.3 * (point.y + 1.55)) - 0.018);
    paint = mix(paint, INK, cords * plotFill(abs(point.y + 1.42) - 0.16));
    paint = mix(paint, INK, plotFill(max(abs(point.x) - 0.17, abs(point.y + 1.66) - 0.12)));

    // A ball, and below it the cone that touches it.
    float halfWidth = point.y > -0.6 ? sqrt(max(1.0 - point.y * point.y, 1e-4)) : max(1.25 + 0.75 * point.y, 0.01);
    float outside = point.y > -0.6 ? length(point) - 1.0 : max(0.8 * (abs(point.x) - halfWidth), -1.35 - point.y);
    float gores = plotFill(cos(7.0 * asin(clamp(point.x / halfWidth, -1.0, 1.0))));
    return mix(paint, mix(first, second, gores), plotFill(outside));
}

void main() {
    vec2 fromSun = uv - vec2(0.22, 0.27);
    vec3 paint = vec3(0.02, 0.25, 0.42);
    vec3 rings[5] = vec3[5](vec3(0.05, 0.42, 0.52), vec3(0.22, 0.6, 0.56), vec3(0.7, 0.72, 0.45), GOLD, CREAM);
    for (int i = 0; i < 5; ++i) paint = mix(paint, rings[i], plotFill(length(fromSun) - 0.74 * pow(0.63, float(i))));

    paint = mix(paint, vec3(0.5, 0.09, 0.16), plotFill(uv.y - 0.25 - 0.04 * sin(9.0 * uv.x + 2.2)));
    paint = mix(paint, vec3(0.17, 0.05, 0.2), plotFill(uv.y - 0.17 - 0.04 * sin(7.0 * uv.x - 0.4)));
    paint = mix(paint, vec3(0.01, 0.12, 0.18), plotFill(uv.y - 0.1 - 0.035 * sin(6.0 * uv.x + 2.6)));

    paint = balloon(paint, vec2(0.56, 0.68), 0.21, ORANGE, CREAM);
    paint = balloon(paint, vec2(0.18, 0.76), 0.085, GOLD, ROSE);
    paint = balloon(paint, vec2(0.85, 0.47), 0.065, CREAM, ROSE);

    vec2 fromMiddle = abs(uv - 0.5);
    float outwards = max(fromMiddle.x, fromMiddle.y);
    paint = mix(paint, CREAM, plotFill(0.47 - outwards));
    color = vec4(paint * plotFill(outwards - 0.49), 1.0);
}
