#version 300 es
// Scenery: stretches a quad over the whole view, and says which way each corner looks.
in vec3 SE_ModelPosition;

uniform mat4 PMatrixI;
uniform mat3 VMatrixI;

out vec3 ray;

void main() {
    ray = VMatrixI * (PMatrixI * vec4(SE_ModelPosition.xy, 0.0, 1.0)).xyz;
    gl_Position = vec4(SE_ModelPosition.xy, 0.0, 1.0);
}
