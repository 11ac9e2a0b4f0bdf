#version 300 es
// Lights the moon, the pottery and the wall with one sun.
precision highp float;
#include "rough.glsl"
#include "scenery.glsl"

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

uniform vec3 Light0WorldDirection;

void main() {
    vec3 n = normalize(worldNormal);
    vec3 l = -Light0WorldDirection;
    vec3 v = normalize(CameraWorldPosition - worldPosition);
    vec3 albedo = paintAt(worldPosition, n);

    // A sun of strength 1 gives an irradiance of pi.
    vec3 direct = orenNayar(l, v, n, albedo) * sepiaPi * max(dot(n, l), 0.0);
    color = vec4(direct * sunAt(worldPosition, n) + glowAt(worldPosition, n, albedo), 1.0);
}
