// Scenery: Lambert's law for a lantern and the moon, and the dark that swallows the distance.
#include <sepia/shadows.glsl>

uniform vec3 Light0WorldPosition;
uniform vec3 Light0Diffuse;
uniform vec3 Light1WorldDirection;
uniform vec3 Light1Diffuse;

const vec3 DARK = vec3(0.006, 0.009, 0.02);
const vec3 SKYLIGHT = vec3(0.02, 0.03, 0.06);

float lambert(vec3 normal, vec3 toLight) {
    return max(dot(normal, toLight), 0.0);
}

vec3 night(vec3 paint, vec3 position, vec3 normal, vec3 meshNormal) {
    vec3 toLantern = Light0WorldPosition - position;
    vec3 lantern = Light0Diffuse * lambert(normal, normalize(toLantern)) / (1.0 + dot(toLantern, toLantern));
    vec3 moon = Light1Diffuse * lambert(normal, -Light1WorldDirection);
    lantern *= lightShadow(0, position, normalize(meshNormal));
    return mix(paint * (SKYLIGHT + lantern + moon), DARK, smoothstep(3.5, 8.0, length(position)));
}
