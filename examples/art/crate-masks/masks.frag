#version 300 es
// Red is how long the paint lasts, which is least on ridges. Green is smears, and blue is hollows.
precision highp float;
#include "../maps.glsl"

uniform sampler2D p_s0Normal;

// Above 0 where the normals round about lean away from this place, as on a ridge.
float bulge(vec2 place, float reach) {
    float sum = 0.0;
    for (int i = 0; i < 96; ++i) {
        vec2 way = vec2(cos(2.39996 * float(i)), sin(2.39996 * float(i)));
        sum += dot(way, textureLod(p_s0Normal, place + way * reach * (float(i) + 0.5) / 96.0, 1.0).xy * 2.0 - 1.0);
    }
    return sum / 96.0;
}

vec3 colourAt(vec2 place) {
    vec3 grain = noise(place, 5.0) + 0.6 * noise(place, 13.0) + 0.35 * noise(place, 31.0) + 0.2 * noise(place, 70.0);
    float lasts = 0.55 + 0.3 * grain.x - 1.3 * max(bulge(place, 0.035), -0.04);
    float hollow = 0.2 + 0.3 * grain.z - 5.0 * bulge(place, 0.07);
    return srgbToLinear(clamp(vec3(lasts, 0.5 + 0.6 * grain.y, hollow), 0.0, 1.0));
}

float heightAt(vec2 place) { return 0.0; }
float glossAt(vec2 place) { return 0.0; }
