#version 300 es
// Glass that bends each colour by a different amount.
precision highp float;
#include <sepia/environment.glsl>
#include <sepia/fresnel.glsl>
#include "snell.glsl"

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

uniform vec3 CameraWorldPosition;

uniform float p_Index;
uniform bool p_Inside;   // The eye is in the glass, and the shape is a bubble of air.
uniform bool p_Twice;    // Bend again at the far side
uniform bool p_Shine;    // Add the reflection
uniform float p_Spread;  // Dispersion [0..0.3] [default 0.12]

// Given: the light that comes along a ray through glass of one index.
vec3 through(vec3 ray, vec3 normal, float index) {
    float eta = p_Inside ? index : 1.0 / index;
    vec3 bent = bend(ray, normal, eta);
    if (p_Twice && dot(bent, normal) < 0.0) bent = bend(bent, -reflect(normal, bent), 1.0 / eta);
    return environmentRadiance(bent, 0.0);
}

void main() {
    vec3 normal = normalize(worldNormal);
    vec3 ray = normalize(worldPosition - CameraWorldPosition);

    // How far red's and blue's indices lie from green's.
    float gap = 0.0;  // Step 1

    // An index for each of red, green and blue.
    vec3 index = vec3(p_Index);  // Step 2

    // Each channel comes along its own ray.
    vec3 light = through(ray, normal, index.g);  // Step 3

    // Given: the reflection.
    if (p_Shine) {
        float share = fresnelDielectric(p_Inside ? 1.0 / p_Index : p_Index, abs(dot(ray, normal)));
        light = mix(light, environmentRadiance(reflect(ray, normal), 0.0), share);
    }
    color = vec4(light, 1.0);
}
