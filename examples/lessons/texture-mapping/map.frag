#version 300 es
// Scenery: the UV plane as the sampler sees it, with a frame round the part that one face reads.
precision highp float;
#include <sepia/plot.glsl>

in vec2 inFrame;
out vec4 color;

uniform sampler2D p_s0Day;
uniform sampler2D p_s1Night;

uniform float p_Tiles;  // [hidden]
uniform vec2 p_Offset;  // [hidden]
uniform float p_Mix;    // [hidden]

const vec3 ground = vec3(0.012, 0.014, 0.022);
const vec3 cream = vec3(0.95, 0.88, 0.72);

void main() {
    vec2 place = inFrame * p_Tiles + p_Offset;
    vec3 image = mix(texture(p_s0Day, place).rgb, texture(p_s1Night, place).rgb, p_Mix);

    vec2 beyond = abs(inFrame - 0.5) - 0.5;
    float edge = max(beyond.x, beyond.y);
    float fade = 1.0 - smoothstep(0.0, 0.62, length(max(beyond, 0.0)));
    vec3 picture = mix(ground, image, mix(0.22 * fade * fade, 1.0, plotFill(edge)));
    color = vec4(mix(picture, cream, plotLine(edge, 2.0)), 1.0);
}
