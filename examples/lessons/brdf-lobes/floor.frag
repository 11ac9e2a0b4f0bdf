#version 300 es
// Scenery: a protractor for phi, with the light's angle shaded.
precision highp float;
#include <sepia/plot.glsl>

in vec2 place;
flat in float lightPhi;
out vec4 color;

void main() {
    float radius = length(place);
    float phi = mod(degrees(atan(place.y, place.x + 1e-9)), 360.0);
    // The distance to the nearest spoke, in pixels, without differentiating across the seam.
    vec2 along = vec2(-place.y, place.x) / max(radius, 1e-4);
    float pixel = length(vec2(dot(dFdx(place), along), dot(dFdy(place), along))) + 1e-6;
    vec2 away = radius * radians(abs(mod(phi + vec2(15.0, 2.5), vec2(30.0, 5.0)) - vec2(15.0, 2.5))) / pixel;
    vec2 spokes = clamp(1.0 - away, 0.0, 1.0);

    vec3 disc = mix(vec3(0.055, 0.08, 0.135), vec3(0.025, 0.036, 0.065), radius / 1.2);
    float lines = max(0.35 * max(spokes.x, plotGrid(vec2(radius), 0.3, 1.0)), spokes.y * step(1.13, radius));
    disc = mix(disc, vec3(0.2, 0.27, 0.42), max(lines, plotLine(radius - 1.2, 3.0)));
    float arc = step(phi, lightPhi) * plotLine(radius - 1.05, 3.0);
    disc = mix(disc, vec3(0.5, 0.36, 1.0), max(arc, 0.04 * step(phi, lightPhi) * plotFill(radius - 1.05)));
    color = vec4(mix(vec3(0.012, 0.014, 0.022), disc, plotFill(radius - 1.2)), 1.0);
}
