#version 300 es
// Scenery: albedo from 0 to 1 up, against exponents from 1 to 1000. The dashes mark ks.
precision highp float;
#include <sepia/plot.glsl>
#include "lobes.glsl"

in vec2 place;
in vec2 albedos;
out vec4 color;

const vec3 tints[2] = vec3[](vec3(1.2, 0.13, 0.2), vec3(0.06, 0.8, 0.75));

void main() {
    vec2 pixel = vec2(perPixel(place.x), perPixel(place.y));
    vec2 middle = vec2(1.5, 0.5);
    vec2 within = step(abs(place - middle), middle + pixel);
    float inside = within.x * within.y;

    float grid = plotGrid(place * vec2(1.0, 4.0), 1.0, 1.0);
    vec3 paint = vec3(0.016, 0.019, 0.03) + vec3(0.025, 0.032, 0.05) * (0.2 + grid) * inside;
    paint = mix(paint, vec3(0.6), plotLine(place.y - p_Gloss, 1.0) * step(0.5, fract(6.0 * place.x)) * inside);
    for (int i = 0; i < 2; ++i) {
        float above = place.y - albedos[i];
        paint += 0.035 * tints[i] * plotFill(above) * inside;
        paint = mix(paint, tints[i], plotLine(above, 2.2) * within.x);
        // A dot for each ball.
        float across = place.x - round(place.x);
        vec2 offset = vec2(across, above + across * dFdx(albedos[i]) / pixel.x) / pixel;
        paint = mix(paint, tints[i], clamp(4.5 - length(offset), 0.0, 1.0));
    }
    color = vec4(paint, 1.0);
}
