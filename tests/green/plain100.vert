attribute vec4 SE_ModelPosition;
attribute vec2 SE_TexCoord0;
uniform mat4 WVPMatrix;
varying vec2 uv;
void main() {
    uv = SE_TexCoord0;
    gl_Position = WVPMatrix * SE_ModelPosition;
}
