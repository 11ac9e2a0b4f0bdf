#version 300 es
// Scenery: a lake at sunset, in true proportions. The hills are near 0.02, and the sun over 60.
precision highp float;
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

uniform vec2 ViewportSize;
uniform float Time;

const vec2 sun = vec2(0.03, 0.2);

// A skyline: sharp peaks from folded waves.
float ridge(float x) {
    return 1.0 - 0.55 * abs(sin(x)) - 0.27 * abs(sin(2.3 * x + 1.0)) - 0.12 * abs(sin(5.9 * x + 2.0))
         - 0.05 * abs(sin(13.7 * x));
}

// The light above the shore, which is y = 0.
vec3 view(vec2 p, float pixel) {
    float fromSun = distance(p, sun);
    vec3 glow = vec3(17.0, 5.0, 0.8) * exp(-16.0 * fromSun) + vec3(2.2, 0.4, 0.04) * exp(-7.5 * fromSun);
    vec3 light = mix(vec3(0.005, 0.06, 0.26), vec3(2.2, 0.55, 0.1), exp(-21.0 * p.y * p.y)) + glow;
    light += vec3(60.0, 42.0, 18.0) * clamp(0.5 + (0.03 - fromSun) / pixel, 0.0, 1.0);

    // Long clouds, which the sun lights from behind.
    float x = p.x + 0.004 * Time;
    float y = p.y - 0.1 * p.x + 0.012 * sin(11.0 * x + 20.0 * p.y) + 0.004 * sin(37.0 * x + 70.0 * p.y);
    float cloud = sin(67.0 * y) + 0.6 * sin(151.0 * y + 7.0 * x) + 0.8 * sin(7.0 * x + 33.0 * y + 1.0);
    cloud = smoothstep(0.3, 1.7, cloud) * smoothstep(0.2, 0.28, p.y);
    light = mix(light, vec3(0.3, 0.07, 0.14) + glow * vec3(2.6, 2.0, 1.6), 0.8 * cloud);

    // Each range of hills is nearer and darker than the last.
    for (int i = 0; i < 3; ++i) {
        float k = float(i);
        float top = (0.15 - 0.045 * k) * ridge((6.0 + 2.0 * k) * p.x + 1.3 + 2.2 * k);
        top += 0.075 - 0.035 * k + 0.3 * min(p.x * p.x, 0.2);
        vec3 haze = (vec3(0.2, 0.09, 0.2) + 0.55 * glow) * exp2(-1.9 * k);
        haze *= 1.0 + 7.0 * max(top - p.y, 0.0);
        light = mix(light, haze, clamp(0.5 + (top - p.y) / pixel, 0.0, 1.0));
    }
    return light;
}

void main() {
    vec2 p = (uv - vec2(0.5, 0.5)) * vec2(ViewportSize.x / ViewportSize.y, 1.0);
    float pixel = perPixel(p.y);

    // The lake is a dim mirror, which ripples more as it comes closer.
    float below = max(-p.y, 0.0);
    float phase = 9.0 / (below + 0.1);
    float ripple = sin(2.0 * phase + 1.5 * Time + 2.0 * sin(21.0 * p.x + phase))
                 + 0.6 * sin(3.7 * phase - Time + 33.0 * p.x);
    vec2 seen = vec2(p.x, 1.25 * below + max(p.y, 0.0)) + below * ripple * vec2(0.07, 0.13);
    vec3 light = view(seen, pixel * (1.0 + 30.0 * below));
    if (p.y < 0.0) light = light * vec3(0.2, 0.22, 0.3) + vec3(0.004, 0.007, 0.018);
    color = vec4(light, 1.0);
}
