#version 300 es
// Scenery: a pool of light with shadows in it, which fades into the background.
precision highp float;
#include <sepia/shadows.glsl>

in vec3 worldPosition;
out vec4 color;

void main() {
    float pool = 1.0 - smoothstep(0.0, 1.0, length(worldPosition.xz / vec2(7.0, 5.5)));
    float lit = 0.2 + 0.8 * lightShadow(0, worldPosition, vec3(0.0, 1.0, 0.0));
    color = vec4(vec3(0.012, 0.014, 0.026) + vec3(0.075, 0.09, 0.16) * pool * lit, 1.0);
}
