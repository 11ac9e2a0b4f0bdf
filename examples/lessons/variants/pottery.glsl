// Scenery: three glazes, a mend in gold, and the light that they stand in.
#include <sepia/plot.glsl>

in vec3 point;
in vec3 viewNormal;
in float around;

vec3 plain() {
    return mix(vec3(0.008, 0.1, 0.11), vec3(0.05, 0.42, 0.36), smoothstep(-0.9, 0.7, point.y));
}

vec3 bands() {
    float band = plotFill(sin(15.0 * point.y + 2.5 * sin(4.0 * point.y)) + 0.55);
    return mix(vec3(0.55, 0.055, 0.03), vec3(0.85, 0.72, 0.55), band);
}

vec3 waves() {
    float swell = point.y + 0.075 * abs(sin(12.0 * 3.14159265 * around));
    float crest = plotFill(sin(34.0 * swell) + 0.6 - 0.5 * point.y);
    return mix(vec3(0.012, 0.045, 0.3), vec3(0.75, 0.8, 0.85), crest);
}

// Three crooked cuts through the pot.
float seams() {
    vec3 p = point + 0.09 * sin(5.0 * point.yzx + 1.0) + 0.025 * sin(17.0 * point.zxy);
    float first = dot(p, vec3(0.8, 0.55, 0.1)) - 0.2;
    float second = max(abs(dot(p, vec3(-0.55, 0.8, 0.25)) - 0.42), first);
    float third = max(abs(dot(p, vec3(0.35, -0.9, -0.25)) - 0.1), -first);
    return plotFill(min(abs(first), min(second, third)) - 0.017);
}

// A window up to the left, and a dimmer one to the right.
float windows() {
    vec3 ray = reflect(vec3(0.0, 0.0, -1.0), normalize(viewNormal));
    return smoothstep(0.93, 0.975, dot(ray, vec3(-0.6, 0.53, 0.6)))
        + 0.2 * smoothstep(0.75, 0.95, dot(ray, vec3(0.9, 0.3, -0.3)));
}

vec3 glazed(vec3 paint) {
    vec3 normal = normalize(viewNormal);
    float direct = max(dot(normal, vec3(-0.53, 0.53, 0.66)), 0.0);
    vec3 light = vec3(0.17, 0.18, 0.23) + vec3(1.0, 0.93, 0.82) * direct;
    return paint * light * (0.55 + 0.45 * smoothstep(-1.0, -0.5, point.y)) + 0.5 * windows();
}

vec3 gold() {
    vec3 normal = normalize(viewNormal);
    return vec3(1.0, 0.56, 0.09) * (0.75 + 0.45 * dot(normal, vec3(-0.53, 0.53, 0.66)) + 2.0 * windows());
}
