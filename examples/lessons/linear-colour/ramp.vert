#version 300 es
// Places a quad, and hands on the position within it: 0 to 1 from the left and from the bottom.
in vec3 SE_ModelPosition;
in vec2 SE_TexCoord0;

uniform mat4 WVPMatrix;

out vec2 uv;

void main() {
    uv = SE_TexCoord0;
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
