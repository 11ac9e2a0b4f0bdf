#version 300 es
precision highp float;
in vec2 uv;
out vec4 color;
uniform sampler2D SceneColor;
void main() { color = vec4(texture(SceneColor, uv).rgb * (1.0 - 0.3 * uv.y), 1.0); }
