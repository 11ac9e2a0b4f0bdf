#version 300 es
// Shared by all six vases. There is no fault here.
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;
in vec2 SE_TexCoord0;
out vec3 worldPosition, worldNormal, modelNormal;
out vec2 uv;

uniform mat4 WMatrix, VPMatrix;
uniform mat3 WMatrixIT;

void main() {
    worldPosition = (WMatrix * vec4(SE_ModelPosition, 1.0)).xyz;
    worldNormal = WMatrixIT * SE_ModelNormal;
    modelNormal = SE_ModelNormal;
    uv = SE_TexCoord0;
    gl_Position = VPMatrix * vec4(worldPosition, 1.0);
}
