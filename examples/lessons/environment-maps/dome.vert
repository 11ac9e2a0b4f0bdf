#version 300 es
// Keeps a mesh centred on the camera, so that each point of it stands for a direction.
in vec3 SE_ModelPosition;

uniform mat3 VMatrix;
uniform mat4 PMatrix;

out vec3 direction;

void main() {
    direction = SE_ModelPosition;
    gl_Position = PMatrix * vec4(VMatrix * direction * 10.0, 1.0);
}
