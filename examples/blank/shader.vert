#version 300 es
// The mesh and the engine fill these in, by their names.
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;
in vec2 SE_TexCoord0;

uniform mat4 WVPMatrix;
uniform mat3 WMatrixIT;

out vec3 normal;
out vec2 uv;

void main() {
    normal = WMatrixIT * SE_ModelNormal;
    uv = SE_TexCoord0;
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
