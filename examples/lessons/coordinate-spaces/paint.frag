#version 300 es
// A colour under a fixed light. With TILES, a chequer that is laid out in world space.
precision highp float;
#include <sepia/plot.glsl>

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

uniform vec3 p_Colour;  // [hidden]

void main() {
    vec3 normal = worldNormal / max(length(worldNormal), 1e-6);
    float facing = gl_FrontFacing ? 0.5 + 0.5 * dot(normal, vec3(-0.36, 0.8, 0.48)) : 0.3;
    color = vec4(p_Colour * (0.12 + facing * facing), 1.0);
#ifdef TILES
    vec2 wave = sin(radians(450.0) * clamp(worldPosition.xz, -1.19, 1.19));
    color.rgb *= 0.7 + 0.3 * (2.0 * plotFill(wave.x) - 1.0) * (2.0 * plotFill(wave.y) - 1.0);
#endif
}
