#version 300 es
// Scenery: tinted paper, printed with dots that swell towards the corners.
precision highp float;
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

uniform vec2 ViewportSize;
uniform vec3 p_Tint;  // [hidden]

void main() {
    vec2 place = (uv - 0.5) * ViewportSize / ViewportSize.y;
    vec2 cell = 22.0 * vec2(place.x + place.y, place.x - place.y);
    float radius = 0.62 * smoothstep(0.25, 0.8, length(uv - 0.5));
    float pixel = perPixel(cell.x);
    float dots = clamp((radius - length(fract(cell) - 0.5)) / pixel, 0.0, 1.0);
    color = vec4(p_Tint * mix(vec3(1.0), p_Tint * 0.9, dots), 1.0);
}
