#version 300 es
// Scenery: a square that faces the camera.
in vec2 SE_ModelPosition;

uniform mat4 WVMatrix;
uniform mat4 PMatrix;

out vec2 offset;

void main() {
    offset = SE_ModelPosition;
    gl_Position = PMatrix * (WVMatrix[3] + vec4(offset * length(WVMatrix[0].xyz), 0.0, 0.0));
}
