#version 300 es
// Scenery: the sky and its irradiance map, as panoramas.
precision highp float;
#include "panorama.glsl"

in vec2 uv;
out vec4 color;

uniform samplerCube SceneEnvironment;

uniform sampler2D p_s0Map;
uniform bool p_Sharp;  // [hidden]

void main() {
    color = vec4(p_Sharp ? textureLod(SceneEnvironment, directionAt(uv), 1.5).rgb : texture(p_s0Map, uv).rgb, 1.0);
}
