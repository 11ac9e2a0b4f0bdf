#version 300 es
// Scenery: teal where the BRDF is low, amber where it is high, and rose where it is negative.
precision highp float;
#include <sepia/plot.glsl>

in vec3 position, normal;
in vec2 angles;
in float value;
out vec4 color;

uniform vec3 CameraWorldPosition;

void main() {
    vec3 toEye = normalize(CameraWorldPosition - position);
    vec3 n = normalize(normal);
    n = faceforward(n, -toEye, n);
    vec3 paint = mix(vec3(0.01, 0.3, 0.42), vec3(0.12, 0.66, 0.5), smoothstep(0.12, 0.4, value));
    paint = mix(paint, vec3(1.0, 0.62, 0.1), smoothstep(0.25, 0.85, value));
    paint = mix(paint, vec3(1.0, 0.3, 0.03), smoothstep(0.75, 1.7, value));
    paint = mix(paint, vec3(0.95, 0.06, 0.2), plotFill(value));

    const vec3 key = vec3(-0.2, 0.8, 0.566);
    float lit = 0.5 + 0.5 * dot(n, key);
    float rim = pow(clamp(1.0 - dot(n, toEye), 0.0, 1.0), 3.0);
    vec3 light = paint * (0.1 + 0.9 * lit * lit + 0.5 * rim);
    light += 0.22 * pow(max(dot(n, normalize(key + toEye)), 0.0), 60.0);
    color = vec4(light * (1.0 - 0.4 * plotGrid(degrees(angles), 10.0, 0.8)), 1.0);
}
