#version 300 es
// Colours the cloth, brighter where it slopes towards the sun.
precision highp float;
#include "design.glsl"

uniform vec3 Light0WorldDirection;
uniform bool p_Shade;   // Shade by slope
uniform bool p_Grid;    // Show the grid
uniform float p_Cells;  // [hidden]

in vec2 uv;
in vec3 normal;
out vec4 color;

const vec3 SKYLIGHT = vec3(0.2, 0.23, 0.34);
const vec3 SUNLIGHT = vec3(1.05, 0.92, 0.72);

void main() {
    float lines = plotGrid(uv, 1.0 / p_Cells, 1.0);
    vec3 paint = mix(design(uv), vec3(1.0), p_Grid ? 0.45 * lines : 0.0);

    // Cloth is thin, so some of the sun that falls on its far side comes through.
    float facing = dot(normalize(gl_FrontFacing ? normal : -normal), -Light0WorldDirection);
    float sun = max(facing, -0.35 * facing);
    color = vec4(p_Shade ? paint * (SKYLIGHT + sun * SUNLIGHT) : paint, 1.0);
}
