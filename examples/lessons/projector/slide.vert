#version 300 es
// Sends each vertex through two lenses: the camera's and the projector's.
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 WVPMatrix;
uniform mat4 ProjectorMatrix;
uniform mat4 WMatrix;
uniform mat3 WMatrixIT;

out vec4 projected;
out vec3 worldPosition;
out vec3 worldNormal;

void main() {
    vec4 model = vec4(SE_ModelPosition, 1.0);
    gl_Position = WVPMatrix * model;
    projected = ProjectorMatrix * model;

    worldPosition = (WMatrix * model).xyz;
    worldNormal = WMatrixIT * SE_ModelNormal;
}
