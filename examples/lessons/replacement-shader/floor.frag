#version 300 es
// Scenery: a pool of light that fades into the background.
precision highp float;
#include <sepia/shadows.glsl>

in vec3 worldPosition;
out vec4 color;

void main() {
    float pool = 1.0 - smoothstep(0.0, 3.4, length(worldPosition.xz));
    float sun = lightShadow(0, worldPosition, vec3(0.0, 1.0, 0.0));
    color = vec4((0.3 + 0.7 * sun) * vec3(0.46, 0.28, 0.2), pool * pool);
}
