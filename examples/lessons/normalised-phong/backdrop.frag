#version 300 es
// Scenery: a dark wall, washed with the colour of its row's curve.
precision highp float;

in vec2 uv;
out vec4 color;

uniform bool p_Normalised;  // [hidden]

void main() {
    vec2 edge = smoothstep(0.0, 1.0, 2.0 - 4.0 * abs(uv - 0.5));
    vec3 wash = p_Normalised ? vec3(0.004, 0.022, 0.028) : vec3(0.022, 0.008, 0.016);
    color = vec4(vec3(0.016, 0.019, 0.03) + wash * edge.x * edge.y, 1.0);
}
