#version 300 es
// Scenery: glazed beads, lit by the environment.
precision highp float;
#include <sepia/environment.glsl>
#include <sepia/fresnel.glsl>
#include <sepia/harmonics.glsl>

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

uniform vec3 CameraWorldPosition;
uniform float p_Hue;  // [hidden]

void main() {
    vec3 normal = normalize(worldNormal);
    vec3 ray = normalize(worldPosition - CameraWorldPosition);
    vec3 paint = 0.55 + 0.42 * cos(6.2832 * (p_Hue - vec3(0.0, 0.3, 0.6)));
    vec3 body = paint * paint * (0.25 + harmonicLight(normal));
    vec3 shine = fresnelSchlick(vec3(0.04), max(-dot(ray, normal), 0.25));
    color = vec4(mix(body, environmentRadiance(reflect(ray, normal), 3.0), shine), 1.0);
}
