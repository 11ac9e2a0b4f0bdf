#version 300 es
precision highp float;
in vec2 uv;
out vec4 color;
void main() {
    vec2 texel = uv;
    color = vec4(texel * 2.0 - 1.0, 0.0, 1.0);
}
