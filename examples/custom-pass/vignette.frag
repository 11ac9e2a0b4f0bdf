#version 300 es
precision highp float;

in vec2 uv;
out vec4 color;

uniform sampler2D SceneColor;

void main() {
    float shade = 1.0 - smoothstep(0.3, 0.8, distance(uv, vec2(0.5)));
    color = vec4(texture(SceneColor, uv).rgb * shade, 1.0);
}
