#version 300 es
// Scenery: the lines that cut the triangle in three at the probe, and a dot on each corner.
precision highp float;
#include <sepia/plot.glsl>

in vec2 point;
out vec4 color;

uniform vec3 p_Corners[3];
uniform vec3 p_Colours[3];
uniform vec2 p_Probe;   // [hidden]
uniform vec3 p_Shares;  // [hidden]

const vec3 cream = vec3(0.95, 0.9, 0.78);

void spoke(vec2 corner) {
    vec2 along = corner - p_Probe;
    float share = clamp(dot(point - p_Probe, along) / max(dot(along, along), 1e-6), 0.0, 1.0);
    float pixels = distance(point, p_Probe + share * along) / perPixel(point.x);
    color = mix(color, vec4(cream, 1.0), clamp(1.2 - pixels, 0.0, 1.0));
}

void spot(vec2 centre, float radius, vec3 fill) {
    float beyond = distance(point, centre) - radius;
    color = mix(color, vec4(cream, 1.0), plotFill(beyond - 0.014));
    color = mix(color, vec4(fill, 1.0), plotFill(beyond));
}

void main() {
    color = vec4(0.0);
    vec3 mixed = vec3(0.0);
    for (int i = 0; i < 3; ++i) {
        spoke(p_Corners[i].xy);
        spot(p_Corners[i].xy, 0.06, p_Colours[i]);
        mixed += p_Shares[i] * p_Colours[i];
    }
    spot(p_Probe, 0.09, clamp(mixed, 0.0, 1.0));
}
