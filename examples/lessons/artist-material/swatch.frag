#version 300 es
// Scenery: the packed map, or one of its channels.
precision highp float;
#include <sepia/colour.glsl>

in vec2 uv;
out vec4 color;

uniform sampler2D p_s1Packed;
uniform float p_Channel;  // [hidden]

void main() {
    vec3 masks = srgbToLinear(texture(p_s1Packed, uv).rgb);
    int channel = int(p_Channel);
    color = vec4(0.7 * (channel == 3 ? masks : vec3(masks[min(channel, 2)])), 1.0);
}
