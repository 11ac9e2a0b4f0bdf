#version 300 es
// Scenery: a porthole on the furnace's even sky.
precision highp float;
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

uniform vec2 ViewportSize;
uniform vec3 p_Sky;  // [hidden]

void main() {
    float radius = length((2.0 * uv - 1.0) * ViewportSize) / min(ViewportSize.x, ViewportSize.y);
    color = vec4(mix(vec3(0.012, 0.014, 0.022), p_Sky, plotFill(radius - 0.7)), 1.0);
}
