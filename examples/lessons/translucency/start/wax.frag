#version 300 es
// Dyed wax: the further light goes through it, the deeper its colour.
precision highp float;
#include <sepia/cook-torrance.glsl>
#include "glow.glsl"

in vec3 worldPosition;
in vec3 worldNormal;
in vec2 uv;
out vec4 color;

uniform vec3 CameraWorldPosition;
uniform vec3 SceneAmbient;
struct Lamp { vec3 WorldPosition; vec3 Diffuse; vec4 Attenuation; };
uniform Lamp LightArray[2];

uniform sampler2D p_s0Thinness;
uniform vec2 p_Tiles;      // [hidden]
uniform float p_Thinness;  // Thinness [0..1] [default 1]
uniform vec3 p_Inside;     // Colour inside [colour] [default 0.8, 0.6, 0.35]
uniform float p_Depth;     // Depth of the carving [0..12] [default 6]
uniform int p_Show;        // Show [both (BSDF) | reflected (BRDF) | transmitted (BTDF)]

void main() {
    vec3 n = normalize(worldNormal);
    vec3 v = normalize(CameraWorldPosition - worldPosition);
    float map = texture(p_s0Thinness, uv * p_Tiles).r;

    // How many layers of wax the light crosses here.
    float layers = 1.0;  // Step 1

    // The share of each channel that gets through them all.
    vec3 tint = p_Inside;  // Step 2

    // Given: both lamps. The map acts through the tint alone.
    const vec3 albedo = vec3(0.7, 0.62, 0.5);
    vec3 reflected = albedo * SceneAmbient * (0.6 + 0.4 * n.y);
    vec3 transmitted = vec3(0.0);
    for (int i = 0; i < 2; ++i) {
        Lamp lamp = LightArray[i];
        vec3 l = normalize(lamp.WorldPosition - worldPosition);
        float far = distance(lamp.WorldPosition, worldPosition);
        float fade = dot(lamp.Attenuation.xyz, vec3(1.0, far, far * far));
        vec3 light = lamp.Diffuse * lamp.Attenuation.w / fade;

        vec3 gloss = sepiaPi * brdfGgx(l, v, n, vec3(0.04), 0.45);
        reflected += light * (albedo + gloss) * max(dot(n, l), 0.0);
        transmitted += light * tint * glow(l, v, n, p_Thinness);
    }
    color = vec4(p_Show == 1 ? reflected : p_Show == 2 ? transmitted : reflected + transmitted, 1.0);
}
