#version 300 es
// Scenery: a sheet over the triangle.
in vec3 SE_ModelPosition;

uniform mat4 WMatrix;
uniform mat4 WVPMatrix;

out vec2 point;

void main() {
    point = (WMatrix * vec4(SE_ModelPosition, 1.0)).xy;
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
