// Scenery: dim blue light from above, which fades towards the edges of the room.
#include <sepia/shadows.glsl>

uniform vec3 MaterialDiffuse;
uniform vec3 Light0WorldDirection;
uniform vec3 Light0Diffuse;

const vec3 DARK = vec3(0.008, 0.01, 0.018);

vec3 room(vec3 beam, vec3 position, vec3 normal) {
    float lamp = max(dot(normal, -Light0WorldDirection), 0.0) * lightShadow(0, position, normal);
    vec3 dim = MaterialDiffuse * Light0Diffuse * (0.3 + 0.1 * normal.y + lamp);
    return mix(dim, DARK, smoothstep(2.0, 7.0, length(position))) + MaterialDiffuse * beam;
}
