#version 300 es
// Scenery: orange where a harmonic is positive, teal where it is negative, and grey if it is not in use.
precision highp float;

in vec3 normal;
in float value;
flat in float term;
out vec4 color;

uniform int p_Terms;

void main() {
    vec3 n = normalize(value < 0.0 ? -normal : normal);
    vec3 paint = value < 0.0 ? vec3(0.04, 0.62, 0.56) : vec3(1.0, 0.34, 0.06);
    if (int(term) >= p_Terms) paint = vec3(0.06, 0.07, 0.09);
    float facing = max(dot(n, vec3(-0.36, 0.48, 0.8)), 0.0);
    color = vec4(paint * (0.15 + facing * facing + 0.8 * pow(facing, 40.0)), 1.0);
}
