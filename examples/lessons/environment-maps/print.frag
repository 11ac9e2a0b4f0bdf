#version 300 es
// Scenery: the photograph as it is stored. Marking it takes the formulas backwards, from a place to a direction.
precision highp float;
#pragma shader_feature BALL FISHEYES PANORAMA RGBM
#include "marks.glsl"
#include "photo.glsl"

in vec2 uv;
out vec4 color;

const float pi = 3.14159265;

void main() {
    vec2 place = 2.0 * uv - 1.0;
    int sheet = 0;
#if defined(BALL)
    place /= 0.94;
    float edge = length(place) - 1.0;
    vec3 d = reflect(vec3(0.0, 0.0, -1.0), vec3(place, sqrt(max(1.0 - dot(place, place), 0.0))));
#elif defined(FISHEYES)
    sheet = place.x > place.y ? 1 : 0;
    place = (place - vec2(0.42, -0.42) * float(2 * sheet - 1)) / 0.57;
    float edge = length(place) - 1.0;
    float angle = length(place) * pi / 2.0;
    vec3 d = vec3(sin(angle) * place / max(length(place), 1e-6), -cos(angle));
    if (sheet == 1) d.xz = -d.xz;
#else
    place /= vec2(0.99, 0.495);
    float edge = max(abs(place.x) - 1.0, 0.5 * abs(place.y) - 0.5);
    vec2 angles = place * vec2(pi, pi / 2.0);
    vec3 d = vec3(sin(angles.x) * cos(angles.y), sin(angles.y), -cos(angles.x) * cos(angles.y));
#endif
    vec3 light = marked(photo(0.5 + 0.5 * place, sheet), d);
    color = vec4(light, plotFill(edge) * step(edge, 0.02));
}
