#version 300 es
// Scenery: a matte wall and floor, in the sun's shadows and the sky's light.
precision highp float;
#include <sepia/shadows.glsl>

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

uniform vec3 Light0WorldDirection;
uniform vec3 Light0Diffuse;

void main() {
    vec3 n = normalize(worldNormal);
    float sun = max(-dot(n, Light0WorldDirection), 0.0) * lightShadow(0, worldPosition, n);
    float corner = 1.0 - 0.4 * exp(-1.5 * length(worldPosition.yz - vec2(0.0, -1.5)));
    vec3 paint = mix(vec3(0.1, 0.2, 0.21), vec3(0.36, 0.29, 0.21), step(0.5, n.y));
    color = vec4(paint * (1.6 * sun * Light0Diffuse + corner * vec3(0.36, 0.42, 0.5)), 1.0);
}
