#version 300 es
// Scenery: hands on what the glazes need.
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;
in vec2 SE_TexCoord0;

uniform mat4 WVPMatrix;
uniform mat3 WVMatrixIT;

out vec3 point;
out vec3 viewNormal;
out float around;

void main() {
    point = SE_ModelPosition;
    viewNormal = WVMatrixIT * SE_ModelNormal;
    around = SE_TexCoord0.x;
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
