#version 300 es
// Hands all that a surface may need on to the pixel stage, in world space.
#include <sepia/normal-map.glsl>

in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;
in vec4 SE_Color0;
in vec2 SE_TexCoord0;
in vec2 SE_TexCoord1;
in vec4 SE_ModelTangent;

uniform mat4 WMatrix;
uniform mat3 WMatrixIT;
uniform mat4 VPMatrix;

out vec3 worldPosition;
out vec3 worldNormal;
out vec4 worldTangent;
out vec4 vertexColor;
out vec2 uv;
out vec2 secondUv;

void main() {
    vec4 world = WMatrix * vec4(SE_ModelPosition, 1.0);
    worldPosition = world.xyz;
    worldNormal = WMatrixIT * SE_ModelNormal;
    if (worldNormal != vec3(0.0)) worldNormal = normalize(worldNormal);
    worldTangent = worldTangentOf(WMatrix, SE_ModelTangent);
    vertexColor = SE_Color0;
    uv = SE_TexCoord0;
    secondUv = SE_TexCoord1;
    gl_Position = VPMatrix * world;
    gl_PointSize = 1.0;
}
