#version 300 es
// Scenery: an evening sky, with streaks of cloud and three ranges of hills.
precision highp float;
#include <sepia/plot.glsl>

in vec3 ray;
out vec4 color;

// Uneven swells, about -1 to 1. Whole multiples of the bearing join up round the horizon.
float swell(float bearing, float seed) {
    return 0.55 * sin(5.0 * bearing + seed) + 0.3 * sin(13.0 * bearing + 2.3 * seed) +
           0.11 * sin(29.0 * bearing + 4.1 * seed) + 0.04 * sin(67.0 * bearing + seed);
}

void main() {
    vec3 look = normalize(ray);
    float bearing = atan(look.x, 1e-6 - look.z);
    float height = max(look.y, 0.0);

    vec3 sky = mix(vec3(0.035, 0.09, 0.26), vec3(0.36, 0.38, 0.56), exp(-4.5 * height));
    vec3 glow = mix(vec3(0.9, 0.4, 0.33), vec3(1.0, 0.66, 0.3), smoothstep(-0.5, 0.6, -look.x));
    sky = mix(sky, glow, exp(-8.0 * height));

    float streaks = swell(bearing, 30.0 * height) * sin(58.0 * height + 1.5 * swell(bearing, 1.0));
    float cloud = smoothstep(0.0, 1.0, streaks) * (1.0 - smoothstep(0.12, 0.5, height));
    sky = mix(sky, vec3(1.0, 0.62, 0.5), 0.35 * cloud);

    for (int i = 0; i < 3; ++i) {
        float range = float(i);
        float ridge = 0.012 - 0.028 * range + 0.024 * swell(bearing, 2.0 + 2.6 * range);
        vec3 hill = mix(vec3(0.025, 0.035, 0.08), vec3(0.36, 0.22, 0.3), exp(-1.4 * range * range));
        sky = mix(sky, hill * exp(3.0 * clamp(look.y, -0.2, 0.0)), plotFill(look.y - ridge));
    }
    color = vec4(sky, 1.0);
}
