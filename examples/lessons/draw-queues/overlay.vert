#version 300 es
// Scenery: a square that always faces the camera.
in vec2 SE_ModelPosition;

uniform mat4 WVMatrix;
uniform mat4 PMatrix;

out vec2 uv;

void main() {
    uv = 0.5 * SE_ModelPosition + 0.5;
    gl_Position = PMatrix * (WVMatrix[3] + vec4(0.5 * SE_ModelPosition, 0.0, 0.0));
}
