#version 300 es
precision highp float;
in vec2 uv;
uniform sampler2D SceneColor;
out vec4 color;
void main() { color = vec4(max(texture(SceneColor, uv).rgb - 0.5, 0.0), 1.0); }
