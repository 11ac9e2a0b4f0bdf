#version 300 es
// A cut through the lobe, with the light on the left: f(L, V) in amber, f(V, L) in teal.
precision highp float;
#include <sepia/plot.glsl>
#include "brdf.glsl"

in vec2 place;
flat in vec2 light;
flat in float scale;
out vec4 color;

void main() {
    float radius = length(place);
    float theta = clamp(atan(-place.x, max(place.y, 1e-4)), -1.57, 1.57);
    vec3 l = direction(light.x, light.y), v = direction(theta, light.y);
    vec2 f = vec2(brdf(l, v), brdf(v, l));
    vec2 outside = radius - scale * sqrt(abs(f));
    float above = plotFill(-place.y), dial = plotFill(radius - 1.2) * above;

    vec3 paint = vec3(0.012, 0.014, 0.022);
    paint += vec3(0.025, 0.034, 0.06) * (0.4 + plotGrid(vec2(radius, theta * 0.6 / pi * 3.0), 0.3, 1.0)) * dial;
    vec3 tint = f.x < 0.0 ? vec3(0.95, 0.06, 0.2) : vec3(1.0, 0.5, 0.06);
    paint = mix(paint, tint, max(0.1 * plotFill(outside.x), plotLine(outside.x, 4.5)) * above);
    paint = mix(paint, vec3(0.0, 0.42, 0.5), plotLine(outside.y, 2.0) * above);
    float beam = plotLine(dot(place, vec2(l.y, sin(light.x))), 1.5);
    color = vec4(mix(paint, vec3(1.0, 0.8, 0.4), beam * dial), 1.0);
}
