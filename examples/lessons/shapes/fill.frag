#version 300 es
// Inks the pixels where shape() is negative.
precision highp float;
#include <sepia/plot.glsl>
#include "shapes.glsl"

uniform vec3 p_Paper;  // [hidden]
uniform vec3 p_Ink;    // Ink [colour]

in vec2 uv;
out vec4 color;

void main() {
    float inside = plotFill(shape(uv));  // 1 inside, 0 outside, and in between on the edge.
    color = vec4(mix(p_Paper, p_Ink, inside), 1.0);
}
