#version 300 es
// The first pass: flat tones and a spot of shine, as in a comic.
precision highp float;
#include <sepia/plot.glsl>

in vec3 worldNormal;
out vec4 color;

uniform vec3 p_Paint;  // [hidden]
uniform vec3 Light0WorldDirection;
uniform vec3 CameraWorldDirection;

void main() {
    vec3 n = normalize(worldNormal);
    float facing = -dot(n, Light0WorldDirection);
    float shine = -dot(n, normalize(Light0WorldDirection + CameraWorldDirection));
    vec3 paint = p_Paint * mix(vec3(0.5, 0.42, 0.62), vec3(1.0), plotFill(0.15 - facing));
    paint = mix(paint, vec3(1.0, 0.95, 0.8), 0.14 * plotFill(0.72 - facing));
    color = vec4(mix(paint, vec3(1.0, 0.97, 0.9), plotFill(0.985 - shine)), 1.0);
}
