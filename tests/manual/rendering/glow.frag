#version 300 es
precision highp float;
in vec2 uv;
uniform sampler2D SceneColor;
uniform sampler2D p_s0Glow;
out vec4 color;
void main() { color = vec4(texture(SceneColor, uv).rgb + texture(p_s0Glow, uv).rgb, 1.0); }
