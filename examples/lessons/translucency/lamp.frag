#version 300 es
// Scenery: a bulb in its halo.
precision highp float;
#include <sepia/plot.glsl>

in vec2 place;
out vec4 color;

uniform vec3 p_Bulb;  // [hidden]

void main() {
    float radius = length(place), halo = max(1.0 - radius, 0.0);
    color = vec4(p_Bulb * (0.4 * halo * halo / (0.2 + 30.0 * radius * radius) + 8.0 * plotFill(radius - 0.06)), 1.0);
}
