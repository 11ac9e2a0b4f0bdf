#version 300 es
// Scenery: the three curves, from 0 to 90 degrees across and from 0 to 1 up.
precision highp float;
#include <sepia/plot.glsl>
#include "curves.glsl"

in vec2 uv;
out vec4 color;

uniform float p_Angle;

const vec3 tints[3] = vec3[](vec3(1.2, 0.13, 0.2), vec3(1.3, 0.55, 0.06), vec3(0.06, 0.8, 0.75));

void main() {
    vec2 place = (uv - vec2(0.07, 0.17)) / vec2(0.88, 0.73);
    vec2 pixel = vec2(perPixel(place.x), perPixel(place.y));
    vec2 within = step(abs(place - 0.5), 0.5 + 1.5 * pixel);

    float grid = plotGrid(place * vec2(6.0, 4.0), 1.0, 1.0);
    vec3 paint = vec3(0.016, 0.019, 0.03) + vec3(0.025, 0.032, 0.05) * (0.2 + grid) * within.x * within.y;
    paint = mix(paint, vec3(0.4), plotLine(place.x - p_Angle / 90.0, 1.0) * within.y);

    float cosine = cos(radians(90.0 * place.x));
    for (int curve = 0; curve < 3; ++curve) {
        float above = place.y - reflectance(curve, cosine);
        paint += 0.02 * tints[curve] * plotFill(above) * within.x * within.y;
        paint = mix(paint, tints[curve], plotLine(above, 2.2) * within.x);
        vec2 point = vec2(p_Angle / 90.0, reflectance(curve, cos(radians(p_Angle))));
        paint = mix(paint, tints[curve], plotFill(length((place - point) / pixel) - 4.0));
    }
    color = vec4(paint, 1.0);
}
