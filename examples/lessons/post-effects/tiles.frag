#version 300 es
// Scenery: tiles for the wall and the table, whose straight lines show any bending.
precision highp float;
#include <sepia/plot.glsl>
#include <sepia/surface.glsl>

in vec3 worldPosition;
in vec3 worldNormal;

uniform vec3 p_Other;  // [hidden]

void main() {
    vec2 place = 2.2 * vec2(worldPosition.x, worldPosition.y + worldPosition.z);
    vec2 offset = abs(fract(place) - 0.5);
    float star = plotFill(0.5 - length(offset));
    float motif = max(star, plotFill(offset.x + offset.y - 0.13));
    Surface surface = materialSurface(worldPosition, worldNormal);
    surface.diffuse = mix(surface.diffuse, p_Other, motif);
    shade(surface);
}
