#version 300 es
// `centroid` keeps an antialiased outline from reading values that lie beyond its triangle, and glinting.
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 WMatrix;
uniform mat3 WMatrixIT;
uniform mat4 WVPMatrix;

centroid out vec3 worldPosition;
centroid out vec3 worldNormal;

void main() {
    worldPosition = (WMatrix * vec4(SE_ModelPosition, 1.0)).xyz;
    worldNormal = WMatrixIT * SE_ModelNormal;
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
