#version 300 es
// Adds up lamps that have a place, so that direction and distance vary by pixel.
precision highp float;
#include <sepia/shadows.glsl>

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

struct Lamp {
    vec3 WorldPosition, WorldDirection, Diffuse;
    vec4 Attenuation;  // Constant, linear and quadratic falloff; then intensity.
    vec2 SpotCutoff;   // The cone's half-angle and its cosine; -1 for a point lamp.
};
uniform Lamp LightArray[8];
uniform int LightCount;
uniform vec3 MaterialDiffuse;
uniform vec3 p_Night;      // [hidden]
uniform float p_Softness;  // Spots: soft edge [0.01..1]

void main() {
    vec3 n = normalize(worldNormal);
    vec3 light = p_Night;
    for (int i = 0; i < LightCount; ++i) {
        vec3 toLamp = LightArray[i].WorldPosition - worldPosition;
        float d = max(length(toLamp), 0.001);
        vec3 l = toLamp / d;

        vec4 k = LightArray[i].Attenuation;
        float strength = k.w / (k.x + k.y * d + k.z * d * d);

        // A spot is a point lamp with a shade, so compare the ray with its axis.
        float rim = LightArray[i].SpotCutoff.y;
        if (rim > -1.0) {
            float aim = dot(-l, LightArray[i].WorldDirection);
            strength *= smoothstep(rim, mix(rim, 1.0, p_Softness), aim);
        }

        if (strength > 0.0) strength *= lightShadow(i, worldPosition, n);
        light += LightArray[i].Diffuse * strength * max(dot(n, l), 0.0);
    }
    color = vec4(MaterialDiffuse * light, 1.0);
}
