#version 300 es
// Scenery: covers the view at the far plane.
in vec2 SE_ModelPosition;

uniform mat4 PMatrixI;
uniform mat3 VMatrixI;

out vec3 ray;

void main() {
    ray = VMatrixI * (PMatrixI * vec4(SE_ModelPosition, 1.0, 1.0)).xyz;
    gl_Position = vec4(SE_ModelPosition, 0.99999, 1.0);
}
