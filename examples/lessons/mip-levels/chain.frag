#version 300 es
// Scenery: the nine levels side by side, all stretched to one size.
precision highp float;
#include <sepia/plot.glsl>
#include "scenery.glsl"

in vec2 cell;
out vec4 color;

uniform sampler2D p_s0Tile;
uniform bool p_Tint;  // [hidden]

void main() {
    float level = min(floor(cell.x), 8.0);
    vec2 place = (cell - vec2(level, 0.0) - 0.5) / 0.86 + 0.5;
    float pixel = perPixel(cell.x) / 0.86;

    // Show whole texels where they are larger than a pixel, and shrink smoothly where not.
    float side = float(textureSize(p_s0Tile, 0).x);
    float texels = side / exp2(level);
    vec2 centre = texels * pixel < 0.5 ? (floor(place * texels) + 0.5) / texels : place;
    vec3 paint = textureLod(p_s0Tile, centre, max(level, log2(side * pixel) - 0.5)).rgb;
    if (p_Tint) paint *= tintOf(level);

    vec2 beyond = abs(place - 0.5) - 0.5;
    float edge = max(beyond.x, beyond.y) / pixel;
    paint = mix(paint, p_Tint ? tintOf(level) : vec3(0.3), clamp(edge + 0.5, 0.0, 1.0));
    color = vec4(paint, clamp(2.0 - edge, 0.0, 1.0));
}
