#version 300 es
// Painted metal, left out in the snow.
precision highp float;
#define PHYSICAL
#include <sepia/surface.glsl>
#include "crate.glsl"

uniform vec3 p_Paint;    // Paint [colour] [default 0.003, 0.06, 0.1]
uniform vec3 p_Metal;    // Metal beneath [colour] [default 0.9, 0.55, 0.22]
uniform float p_Wear;    // Wear [0..1] [default 0.2]
uniform float p_Polish;  // Polish [0..1] [default 0.75]
uniform float p_Dirt;    // Dirt [0..1] [default 0.15]
uniform float p_Snow;    // Snow [0..1] [default 0.3]
uniform int p_Maps;      // Masks [one packed map | three separate maps]

uniform sampler2D p_s1Packed, p_s2Wear, p_s3Smears, p_s4Hollows;

void main() {
    // Given: the worn and dirty paint.
    vec2 place = uv * p_Tiles;
    vec3 masks = p_Maps == 0 ? texture(p_s1Packed, place).rgb
        : vec3(texture(p_s2Wear, place).r, texture(p_s3Smears, place).r,
               texture(p_s4Hollows, place).r);
    vec3 sliders = mix(vec3(p_Wear, p_Polish, p_Dirt), vec3(p_Step), p_Swept);
    float bare = smoothstep(-0.02, 0.02, mix(-0.02, 1.02, sliders.x) - masks.r);
    float dirt = sliders.z * smoothstep(0.0, 0.6, masks.b + 0.3 * sliders.z);

    vec3 normal = normalize(plateNormal(place));
    Surface surface = materialSurface(worldPosition, normal);
    surface.diffuse = mix(mix(p_Paint, p_Metal, bare), vec3(0.05, 0.03, 0.015), dirt);
    surface.specular = vec3(0.04);
    surface.metallic = bare * (1.0 - dirt);
    surface.roughness = mix(mix(0.8, 0.1, sliders.y) * (0.8 + 0.4 * masks.g), 1.0, dirt);

    // How late the snow settles here, from 0 to 1.
    float late = 0.0;  // Step 1

    // How much of it there is.
    float snow = 0.0;  // Step 2

    // What it does to the surface.
    // Step 3

    shade(surface);
}
