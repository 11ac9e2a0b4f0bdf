#version 300 es
// A clear glaze over coloured metal. Each has a Fresnel term of its own.
precision highp float;
#include <sepia/environment.glsl>
#include <sepia/plot.glsl>
#include "curves.glsl"

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

uniform vec3 CameraWorldPosition;

uniform int p_Curve;     // [hidden]
uniform vec3 p_Clay;     // [hidden]
uniform float p_Bright;  // Brightness of the metal [0..1] [default 0.7]
uniform bool p_Ring;     // Mark the angle
uniform float p_Angle;

void main() {
    vec3 normal = normalize(worldNormal);
    vec3 toEye = normalize(CameraWorldPosition - worldPosition);
    float cosine = clamp(dot(normal, toEye), 0.0, 1.0);
    vec3 mirrored = reflect(-toEye, normal);

    // The share of each channel that the metal reflects head-on.
    vec3 headOn = p_Bright * p_Clay / max(p_Clay.r, max(p_Clay.g, p_Clay.b));  // Step 1

    // The share at this angle.
    vec3 share = headOn + (1.0 - headOn) * pow(1.0 - cosine, 5.0);  // Step 2

    // The light that leaves the metal.
    vec3 metal = share * environmentRadiance(mirrored, 3.0);  // Step 3

    // Given: the glaze on top, and the ring.
    vec3 light = mix(metal, environmentRadiance(mirrored, 1.5), reflectance(p_Curve, cosine));
    if (p_Ring) light = mix(light, vec3(1.0), plotLine(cosine - cos(radians(p_Angle)), 1.0));
    color = vec4(light, 1.0);
}
