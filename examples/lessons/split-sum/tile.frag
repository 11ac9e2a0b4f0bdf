#version 300 es
// Scenery: the sky behind the camera at one level of the prefiltered cube or, past the last level, the table.
precision highp float;
#include <sepia/split-sum.glsl>

in vec2 uv;
out vec4 color;

uniform float p_Level;  // [hidden]

void main() {
    vec2 place = 1.7 * (uv - 0.5);
    vec3 way = vec3(-2.0 * place.x, 2.0 * place.y, 1.0 - dot(place, place));
    vec2 table = splitSumTerms(uv.x, uv.y);
    vec3 ink = pow(table.x, 4.0) * vec3(0.01, 0.25, 0.4) + table.y * vec3(1.6, 0.45, 0.02);
    color = vec4(p_Level > 5.0 ? ink : prefilteredRadiance(way, p_Level / 5.0), 1.0);
}
