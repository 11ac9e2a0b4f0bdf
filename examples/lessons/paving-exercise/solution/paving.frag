#version 300 es
// Steps 3 to 6: from two images to a colour and a normal.
precision highp float;
#include "night.glsl"

uniform sampler2D p_s0Base;
uniform sampler2D p_s1Normal;
uniform float p_Strength;  // Strength [0..3]
uniform bool p_Paint;      // Colour the stones

in vec2 uv;
in vec3 worldPosition;
in mat3 frame;
out vec4 color;

void main() {
    // Sample the colour map.
    vec3 base = texture(p_s0Base, uv).rgb;  // Step 3

    // Sample the normal map.
    vec3 texel = texture(p_s1Normal, uv).rgb;  // Step 4

    // Remap the texel from 0..1 to -1..1.
    vec3 mapped = texel * 2.0 - 1.0;  // Step 5

    // Scale the lean, x and y, by p_Strength, and leave z alone.
    vec3 bent = vec3(mapped.xy * p_Strength, mapped.z);  // Step 6

    // Given: into world space, and under the lights.
    vec3 normal = normalize(frame * bent);
    vec3 paint = p_Paint ? base : vec3(0.3);
    color = vec4(night(paint, worldPosition, normal, frame[2]), 1.0);
}
