#version 300 es
// Scenery: a sheet behind the cube, with 0 to 1 across the frame.
in vec3 SE_ModelPosition;

uniform mat4 WVPMatrix;

out vec2 inFrame;

void main() {
    vec2 point = SE_ModelPosition.xy * 3.0;
    inFrame = point * 0.5 + 0.5;
    gl_Position = WVPMatrix * vec4(point, 0.0, 1.0);
}
