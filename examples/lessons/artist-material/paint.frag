#version 300 es
// Painted metal, with controls that say what they do and all run from 0 to 1.
precision highp float;
#define PHYSICAL
#include <sepia/surface.glsl>
#include "crate.glsl"

// The comment beside a uniform gives its control a name, a range and a default.
uniform vec3 p_Paint;    // Paint [colour] [default 0.003, 0.06, 0.1]
uniform vec3 p_Metal;    // Metal beneath [colour] [default 0.9, 0.55, 0.22]
uniform float p_Wear;    // Wear [0..1] [default 0.2]
uniform float p_Polish;  // Polish [0..1] [default 0.75]
uniform float p_Dirt;    // Dirt [0..1] [default 0.15]
uniform int p_Maps;      // Masks [one packed map | three separate maps]
uniform bool p_Raw;      // Polish is a raw exponent

uniform sampler2D p_s1Packed, p_s2Wear, p_s3Smears, p_s4Hollows;

void main() {
    // A mask needs only one channel, so three fit in one map, for one read.
    vec2 place = uv * p_Tiles;
    vec3 masks = p_Maps == 0 ? texture(p_s1Packed, place).rgb
        : vec3(texture(p_s2Wear, place).r, texture(p_s3Smears, place).r,
               texture(p_s4Hollows, place).r);

    // Each small ball replaces one slider with its own step of the sweep.
    vec3 sliders = mix(vec3(p_Wear, p_Polish, p_Dirt), vec3(p_Step), p_Swept);

    // The margins make 0 mean none at all and 1 mean all, in spite of the soft edge.
    float bare = smoothstep(-0.02, 0.02, mix(-0.02, 1.02, sliders.x) - masks.r);
    float dirt = sliders.z * smoothstep(0.0, 0.6, masks.b + 0.3 * sliders.z);

    // Even steps of roughness look even. Even steps of a Blinn exponent do not.
    float exponent = 1000.0 * sliders.y;
    float roughness = p_Raw ? pow(2.0 / (exponent + 2.0), 0.25) : mix(0.8, 0.1, sliders.y);

    Surface surface = materialSurface(worldPosition, plateNormal(place));
    surface.diffuse = mix(mix(p_Paint, p_Metal, bare), vec3(0.05, 0.03, 0.015), dirt);
    surface.specular = vec3(0.04);
    surface.metallic = bare * (1.0 - dirt);
    surface.roughness = mix(roughness * (0.8 + 0.4 * masks.g), 1.0, dirt);
    shade(surface);
}
