#version 300 es
// Scenery: the destination. It has light parts and dark, since blends treat them differently.
precision highp float;
#include <sepia/plot.glsl>

in vec3 worldPosition;
out vec4 color;

void main() {
    vec2 p = worldPosition.xy;
    vec3 paint = mix(vec3(0.09, 0.07, 0.24), vec3(0.008, 0.014, 0.06), smoothstep(-0.8, 1.5, p.y));

    float moon = length(p - vec2(-0.72, 0.42)) - 0.78;
    paint += vec3(0.12, 0.08, 0.1) * exp(-3.5 * max(moon, 0.0));
    paint = mix(paint, vec3(0.95, 0.86, 0.68), plotFill(moon));

    for (float i = 0.0; i < 4.0; ++i) {
        float crest = -0.35 - 0.28 * i + 0.15 * sin(1.5 * p.x + 2.4 * i + 3.0) + 0.04 * sin(3.7 * p.x + i);
        vec3 hill = mix(vec3(0.05, 0.13, 0.3), vec3(0.004, 0.014, 0.04), sqrt(i / 3.0));
        paint = mix(paint, hill * (0.6 + 0.6 * exp(4.0 * min(p.y - crest, 0.0))), plotFill(p.y - crest));
    }
    color = vec4(paint, 1.0);
}
