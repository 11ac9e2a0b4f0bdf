#version 300 es
// Scenery: the whole lightmap, in a frame.
precision highp float;
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

uniform sampler2D SceneLightmap;

void main() {
    vec2 edge = abs(uv - 0.5);
    color = vec4(mix(texture(SceneLightmap, uv).rgb, vec3(0.9), plotLine(max(edge.x, edge.y) - 0.5, 3.0)), 1.0);
}
