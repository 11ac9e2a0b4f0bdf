#version 300 es
// Scenery: the sky through a wider lens than the camera's, a little out of focus.
precision highp float;
#include <sepia/split-sum.glsl>

in vec2 uv;
out vec4 color;

uniform mat3 VMatrixI;
uniform vec4 ViewportSize;

void main() {
    vec2 place = 2.2 * (uv - 0.5) * vec2(1.0, ViewportSize.y / ViewportSize.x);
    color = vec4(prefilteredRadiance(VMatrixI * vec3(place, -1.0), 0.2), 1.0);
}
