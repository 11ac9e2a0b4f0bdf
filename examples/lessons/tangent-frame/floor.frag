#version 300 es
// Scenery: a pool of light that takes shadows, and fades into the background.
precision highp float;
#include <sepia/shadows.glsl>

in vec3 worldPosition;
out vec4 color;

const vec3 BACKGROUND = vec3(0.012, 0.014, 0.022);

void main() {
    float sun = lightShadow(0, worldPosition, vec3(0.0, 1.0, 0.0));
    vec3 lit = vec3(0.01, 0.022, 0.04) + sun * vec3(0.03, 0.065, 0.085);
    float pool = 1.0 - smoothstep(0.1, 1.0, length(worldPosition.xz / vec2(8.0, 6.0)));
    color = vec4(mix(BACKGROUND, lit, pool), 1.0);
}
