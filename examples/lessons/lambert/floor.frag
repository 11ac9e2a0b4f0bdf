#version 300 es
// Scenery: a floor that obeys the same law, takes shadows, and fades into the background.
precision highp float;
#include <sepia/shadows.glsl>
#include "lambert.glsl"

in vec3 worldPosition;
out vec4 color;

uniform vec3 Light0Diffuse;

void main() {
    vec3 up = vec3(0.0, 1.0, 0.0);
    vec3 lit = vec3(0.05, 0.2, 0.3) * Light0Diffuse * lambert(up) * lightShadow(0, worldPosition, up);
    float pool = 1.0 - smoothstep(0.1, 1.0, length((worldPosition.xz - vec2(2.0, 0.0)) / vec2(7.5, 5.5)));
    color = vec4(vec3(0.014, 0.016, 0.036) + pool * (lit + vec3(0.002, 0.01, 0.018)), 1.0);
}
