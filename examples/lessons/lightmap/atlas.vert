#version 300 es
// Scenery: a square in the top left corner.
in vec2 SE_TexCoord0;

uniform vec2 ViewportSize;

out vec2 uv;

void main() {
    uv = SE_TexCoord0;
    float side = min(0.36 * ViewportSize.y, 0.26 * ViewportSize.x);
    gl_Position = vec4(vec2(-0.97, 0.95) + 2.0 * (uv - vec2(0.0, 1.0)) * side / ViewportSize, 0.0, 1.0);
}
