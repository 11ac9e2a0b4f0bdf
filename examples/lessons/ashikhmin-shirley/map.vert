#version 300 es
// Scenery: a square in the bottom right corner, with a margin round the tile.
in vec2 SE_ModelPosition;

uniform vec4 ViewportSize;

out vec2 uv;

void main() {
    uv = 0.5 + 0.52 * SE_ModelPosition;
    vec2 halfSize = vec2(0.36 * ViewportSize.y * ViewportSize.z, 0.36);
    gl_Position = vec4(vec2(1.0, -1.0) + halfSize * (SE_ModelPosition + vec2(-1.15, 1.15)), 0.0, 1.0);
}
