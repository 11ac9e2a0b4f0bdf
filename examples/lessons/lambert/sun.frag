#version 300 es
// Scenery: a bright disc in a halo.
precision highp float;
#include <sepia/plot.glsl>

in vec2 place;
out vec4 color;

uniform vec3 Light0Diffuse;

void main() {
    float halo = max(1.0 - length(place), 0.0);
    halo *= halo;
    color = vec4(Light0Diffuse * (vec3(1.0, 0.45, 0.12) * halo * halo + plotFill(length(place) - 0.14)), 1.0);
}
