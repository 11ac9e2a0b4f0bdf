#version 300 es
// Steps 1 and 2: where each vertex goes, and which part of the images it shows.
#include <sepia/normal-map.glsl>

in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;
in vec2 SE_TexCoord0;
in vec4 SE_ModelTangent;

uniform mat4 WVPMatrix;
uniform mat4 WMatrix;
uniform mat3 WMatrixIT;
uniform vec2 v_Tiles;  // [hidden]

out vec2 uv;
out vec3 worldPosition;
out mat3 frame;

void main() {
    // Take the vertex from model space to clip space.
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);  // Step 1

    // Repeat the images v_Tiles times across the mesh.
    uv = SE_TexCoord0 * v_Tiles;  // Step 2

    // Given: the place and the tangent frame, in world space.
    worldPosition = (WMatrix * vec4(SE_ModelPosition, 1.0)).xyz;
    vec3 normal = normalize(WMatrixIT * SE_ModelNormal);
    vec4 tangent = worldTangentOf(WMatrix, SE_ModelTangent);
    frame = mat3(tangent.xyz, cross(normal, tangent.xyz) * tangent.w, normal);
}
