#version 300 es
// Follows the ray from the eye through the glass, and looks up where it ends.
precision highp float;
#include <sepia/environment.glsl>
#include <sepia/fresnel.glsl>
#include "snell.glsl"

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

uniform vec3 CameraWorldPosition;

uniform float p_Index;
uniform bool p_Inside;  // The eye is in the glass, and the shape is a bubble of air.
uniform bool p_Twice;   // Bend again at the far side
uniform bool p_Shine;   // Add the reflection

void main() {
    vec3 normal = normalize(worldNormal);
    vec3 ray = normalize(worldPosition - CameraWorldPosition);
    float eta = p_Inside ? p_Index : 1.0 / p_Index;

    vec3 bent = bend(ray, normal, eta);

    // A pixel knows nothing of the far side, so take the shape for a ball.
    // There, the normal at the exit is the one at the entrance, mirrored along the ray.
    bool entered = dot(bent, normal) < 0.0;
    if (p_Twice && entered) bent = bend(bent, -reflect(normal, bent), 1.0 / eta);

    vec3 light = environmentRadiance(bent, 0.0);
    if (p_Shine) {
        float share = fresnelDielectric(1.0 / eta, abs(dot(ray, normal)));
        light = mix(light, environmentRadiance(reflect(ray, normal), 0.0), share);
    }
    color = vec4(light, 1.0);
}
