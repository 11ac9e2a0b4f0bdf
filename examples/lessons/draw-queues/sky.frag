#version 300 es
// Scenery: dusk over distant hills.
precision highp float;
#include <sepia/plot.glsl>

in vec3 ray;
out vec4 color;

void main() {
    vec3 d = normalize(ray);
    float height = d.y + 0.1;
    vec3 paint = mix(vec3(0.85, 0.4, 0.26), vec3(0.17, 0.13, 0.32), smoothstep(-0.04, 0.12, height));
    paint = mix(paint, vec3(0.025, 0.045, 0.16), smoothstep(0.04, 0.26, height));

    float sun = distance(d, normalize(vec3(-0.735, -0.075, -0.675)));
    paint += vec3(0.6, 0.3, 0.1) * exp(-11.0 * sun);
    paint = mix(paint, vec3(1.0, 0.88, 0.62), plotFill(sun - 0.036));

    for (float i = 0.0; i < 4.0; ++i) {
        vec2 wave = sin(d.xz * (15.0 - 2.0 * i) + 2.3 * i) + 0.35 * sin(d.zx * (41.0 - 5.0 * i) + i);
        float crest = -0.015 - 0.03 * i - 0.008 * i * i + 0.009 * (wave.x + wave.y);
        vec3 ridge = mix(vec3(0.2, 0.1, 0.22), vec3(0.008, 0.012, 0.05), sqrt(i / 3.0));
        paint = mix(paint, ridge * (1.0 + 3.0 * clamp(crest - height, 0.0, 0.1)), plotFill(height - crest));
    }
    color = vec4(paint, 1.0);
}
