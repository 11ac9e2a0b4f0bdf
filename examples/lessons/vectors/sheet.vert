#version 300 es
// Stretches a quad into the parallelogram whose sides are a and b.
in vec2 SE_TexCoord0;

uniform mat4 VPMatrix;
uniform vec3 v_A;
uniform vec3 v_B;

out vec2 uv;

void main() {
    uv = SE_TexCoord0;
    gl_Position = VPMatrix * vec4(uv.x * v_A + uv.y * v_B, 1.0);
}
