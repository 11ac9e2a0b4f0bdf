#version 300 es
// The vertex stage of an object that has no material of its own.
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;
in vec4 SE_Color0;
in vec2 SE_TexCoord0;

uniform mat4 WMatrix;
uniform mat3 WMatrixIT;
uniform mat4 VPMatrix;

out vec3 worldPosition;
out vec3 worldNormal;
out vec4 vertexColor;
out vec2 uv;

void main() {
    vec4 world = WMatrix * vec4(SE_ModelPosition, 1.0);
    worldPosition = world.xyz;
    worldNormal = WMatrixIT * SE_ModelNormal;
    vertexColor = SE_Color0;
    uv = SE_TexCoord0;
    gl_Position = VPMatrix * world;
    gl_PointSize = 1.0;
}
