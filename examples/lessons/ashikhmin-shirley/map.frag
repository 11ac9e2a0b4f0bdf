#version 300 es
// Scenery: one tile of the map as it is stored, with strokes along the directions that it holds.
precision highp float;
#include <sepia/colour.glsl>
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

uniform sampler2D p_s5Directions;

void main() {
    const float strokes = 13.0;
    vec2 cell = floor(uv * strokes) + 0.5;
    vec2 along = normalize(textureLod(p_s5Directions, cell / strokes, 0.0).rg * 2.0 - 1.0);
    vec2 offset = uv * strokes - cell;
    float gap = length(offset - along * clamp(dot(offset, along), -0.3, 0.3)) / perPixel(uv.x * strokes);
    vec3 stored = srgbToLinear(texture(p_s5Directions, uv).rgb);
    bool margin = max(abs(uv.x - 0.5), abs(uv.y - 0.5)) > 0.5;
    color = vec4(margin ? vec3(0.01) : stored * mix(0.12, 1.0, smoothstep(0.2, 1.2, gap)), 1.0);
}
