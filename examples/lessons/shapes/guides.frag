#version 300 es
// Scenery: contours of shape(), and the outlines of the disc and the band that it is made from.
precision highp float;
#include <sepia/plot.glsl>
#include "shapes.glsl"

uniform vec3 p_Ink;       // Ink [colour]
uniform bool p_Contours;  // Contours

in vec2 uv;
out vec4 color;

const float SPACING = 0.04;

// Premultiplied paint, laid over what is there.
vec4 over(vec4 below, vec3 paint, float cover) {
    return mix(below, vec4(paint, 1.0), cover);
}

void main() {
    float away = shape(uv);
    float pixel = perPixel(uv.x);
    float toContour = abs(fract(away / SPACING + 0.5) - 0.5) * SPACING;
    float contour = clamp(1.1 - toContour / pixel, 0.0, 1.0) * step(0.5 * SPACING, abs(away));

    color = vec4(0.0);
    if (p_Contours && away > 0.0) {
        color = over(color, p_Ink, 0.07 * exp(-14.0 * away) + 0.4 * contour * exp(-9.0 * away));
    } else if (p_Contours) {
        color = over(color, vec3(1.0, 0.8, 0.45), min(-3.0 * away, 0.7) + 0.3 * contour);
    }
    color = over(color, vec3(1.0, 0.36, 0.09), 0.7 * plotLine(disc(uv), 1.0));
    color = over(color, vec3(0.05, 0.6, 0.55), 0.7 * plotLine(band(uv), 1.0));
}
