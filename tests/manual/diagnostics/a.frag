#version 300 es
precision highp float;
uniform float Fade;  // sepia-ignore: missing-prefix

out vec4 color;
void main() { color = vec4(vec3(1.0 - Fade), 1.0); }
