#version 300 es
// Scenery: a slab seen edge-on and lit from above, and how bright it looks from each direction.
precision highp float;
#include <sepia/cook-torrance.glsl>
#include <sepia/plot.glsl>
#include "glow.glsl"

in vec2 uv;
out vec4 color;

uniform float p_Thinness;  // Thinness [0..1] [default 1]
uniform int p_Show;        // Show [both (BSDF) | reflected (BRDF) | transmitted (BTDF)]

float ray(vec2 point, vec2 way, float reach, float width) {
    float along = dot(point, way);
    return plotLine(dot(point, vec2(-way.y, way.x)), width) * step(0.0, along) * step(along, reach);
}

void main() {
    vec2 point = 12.0 * (uv - 0.5);
    float radius = max(length(point), 0.0001);
    vec3 n = vec3(0.0, 1.0, 0.0), l = normalize(vec3(-0.45, 0.893, 0.0)), v = vec3(point / radius, 0.0);
    float above = step(0.0, point.y);

    // The radius is the square root of the brightness, so that weak and strong lobes both fit.
    float reflected = 0.7 * sqrt((0.6 + sepiaPi * brdfGgx(l, v, n, vec3(0.04), 0.45).g) * l.y);
    float transmitted = 0.52 * sqrt(glow(l, v, -n, p_Thinness));

    vec3 paint = vec3(0.016, 0.017, 0.03) + 0.02 * plotLine(fract(radius / 0.4 + 0.5) - 0.5, 1.0) * step(radius, 0.9)
        * step(abs(fract(radius / 0.4 + 0.5) - 0.5), 0.25);
    float top = above * float(p_Show != 2), bottom = (1.0 - above) * float(p_Show != 1);
    paint += top * vec3(0.1, 0.6, 0.8)
        * (0.2 * radius * plotFill(radius - reflected) + plotLine(radius - reflected, 2.0));
    paint += bottom * vec3(1.3, 0.4, 0.06)
        * (0.2 * radius * plotFill(radius - transmitted) + plotLine(radius - transmitted, 2.0));

    paint = mix(paint, vec3(0.5), ray(point, -l.xy, 1.45, 1.0) * step(0.5, fract(10.0 * radius)));
    float lamp = max(ray(point, l.xy, 1.25, 1.5), plotFill(distance(point, 1.25 * l.xy) - 0.07));
    paint = mix(paint, vec3(1.5, 1.3, 0.9), lamp);
    paint = mix(paint, vec3(0.6, 0.5, 0.36), plotFill(abs(point.y) - 0.035) * step(abs(point.x), 0.9));
    color = vec4(paint, 1.0);
}
