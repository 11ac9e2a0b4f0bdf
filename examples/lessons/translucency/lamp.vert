#version 300 es
// Scenery: a quad that faces the camera.
in vec2 SE_ModelPosition;

uniform mat4 WVMatrix;
uniform mat4 PMatrix;

out vec2 place;

void main() {
    place = SE_ModelPosition;
    gl_Position = PMatrix * (WVMatrix[3] + vec4(1.3 * place, 0.0, 0.0));
}
