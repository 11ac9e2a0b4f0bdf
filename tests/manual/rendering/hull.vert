#version 300 es
in vec3 SE_ModelPosition;
uniform mat4 WVPMatrix;
void main() { gl_Position = WVPMatrix * vec4(1.05 * SE_ModelPosition, 1.0); }
