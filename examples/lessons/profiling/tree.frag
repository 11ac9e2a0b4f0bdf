#version 300 es
// Scenery: bark, needles and snow, by height.
precision highp float;
#include <sepia/surface.glsl>

in vec3 worldPosition, worldNormal;
in vec3 green;
in float height;

void main() {
    Surface surface = materialSurface(worldPosition, worldNormal);
    vec3 crown = mix(green, vec3(0.85, 0.9, 0.95), smoothstep(0.78, 0.9, height));
    surface.diffuse = mix(vec3(0.2, 0.08, 0.04), crown, smoothstep(0.22, 0.25, height));
    shade(surface);
}
