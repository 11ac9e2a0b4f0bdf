#version 300 es
// Scenery: the sky and the mountains, in either season.
precision highp float;
precision highp int;
#include <sepia/plot.glsl>
#include "seasons.glsl"

in vec3 ray;
out vec4 color;

float stars(vec2 place) {
    uvec2 cell = uvec2(ivec2(floor(place)) + 1000);
    uint bits = cell.x * 374761u + cell.y * 668265u;
    bits = (bits ^ (bits >> 11u)) * 1274126177u;
    vec3 dice = vec3((uvec3(bits) >> uvec3(8u, 16u, 24u)) & 255u) / 255.0;
    return dice.z * dice.z * dice.z * (1.0 - smoothstep(0.0, 0.09, distance(fract(place), 0.1 + 0.8 * dice.xy)));
}

void main() {
    vec3 d = normalize(ray);
    vec3 zenith = season(vec3(0.004, 0.008, 0.035), vec3(0.06, 0.36, 0.85));
    vec3 paint = mix(haze(), zenith, smoothstep(-0.03, 0.22, d.y));
    paint += season(vec3(0.9), vec3(0.0)) * stars(36.0 * d.xy);

    float sun = distance(d, normalize(vec3(-0.15, 0.125, -1.0)));
    paint += season(vec3(0.0), vec3(0.8, 0.5, 0.1)) * (exp(-22.0 * sun) + 2.0 * plotFill(sun - 0.024));

    for (float i = 0.0; i < 2.0; ++i) {
        float x = d.x + 0.3 * d.z + 1.3 * i;
        float crest = 0.02 - 0.03 * i + 0.19 * abs(fract(3.3 * x) - 0.5) + 0.005 * sin(61.0 * x) + 0.012 * sin(9.0 * x);
        vec3 rock = season(vec3(0.075, 0.12, 0.27), vec3(0.2, 0.42, 0.55)) * (1.0 - 0.45 * i);
        paint = mix(paint, mix(haze(), rock, smoothstep(-0.04, 0.05, d.y)), plotFill(d.y - crest));
    }
    color = vec4(paint, 1.0);
}
