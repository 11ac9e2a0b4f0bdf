#version 300 es
// Scenery: a matte floor and steps, which take the key light's shadows and fade into the background.
precision highp float;
#include <sepia/shadows.glsl>

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

uniform vec3 Light0WorldDirection;

void main() {
    vec3 n = normalize(worldNormal);
    float key = max(-dot(n, Light0WorldDirection), 0.0) * lightShadow(0, worldPosition, n);
    float pool = 1.0 - smoothstep(0.15, 1.0, length(worldPosition.xz / vec2(8.0, 5.5)));
    color = vec4(vec3(0.016, 0.02, 0.032) + pool * vec3(0.085, 0.1, 0.13) * (0.15 + 0.1 * n.y + key), 1.0);
}
