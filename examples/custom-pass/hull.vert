#version 300 es
// The mesh, a little fatter. Only its back faces are drawn, so it shows as a rim.
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 WVPMatrix;

void main() {
    gl_Position = WVPMatrix * vec4(SE_ModelPosition + 0.02 * SE_ModelNormal, 1.0);
}
