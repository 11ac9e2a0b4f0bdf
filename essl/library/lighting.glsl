// One light on one point, in the form that every render path shares.
#include <sepia/fresnel.glsl>
#include <sepia/microfacet.glsl>
#include <sepia/shadows.glsl>

// A surface shows its diffuse colour times the first, its specular colour times the second, and the third as it is.
struct Lighting {
    highp vec3 diffuse;
    highp vec3 specular;
    highp vec3 grazing;
};

// How much of the light in a slot comes to a point, shadows apart.
highp float slotStrength(highp int slot, highp vec3 point) {
    highp vec4 position = LightArray[slot].WorldPosition;
    return lightFade(position, LightArray[slot].Extras.x, point) * lightStrength(
        position, LightArray[slot].WorldDirection, LightArray[slot].SpotCutoff, LightArray[slot].Attenuation, point);
}

// `gloss` is a Blinn-Phong exponent or, below zero, minus a GGX roughness. A baked light is left to the lightmap.
void addLight(inout Lighting sum, highp int slot, highp vec3 point, highp vec3 n, highp vec3 v, highp float gloss,
              bool lightmapped) {
    if (lightmapped && LightArray[slot].Extras.w != 0.0) return;
    highp float strength = slotStrength(slot, point);
    // The ambient colours of lights with no position are in SceneAmbient.
    sum.diffuse += LightArray[slot].WorldPosition.w * strength * LightArray[slot].Ambient;
    highp vec3 l = towardsLight(LightArray[slot].WorldPosition, LightArray[slot].WorldDirection, point);
    highp float nDotL = dot(n, l);
    if (nDotL <= 0.0 || strength == 0.0) return;

    strength *= lightShadow(slot, point, n);
    sum.diffuse += strength * nDotL * LightArray[slot].Diffuse;
    highp vec3 h = normalize(l + v);
    highp vec3 glint = strength * LightArray[slot].Specular;
    if (gloss >= 0.0) {
        sum.specular += glint * pow(max(dot(n, h), 1e-6), gloss);
        return;
    }
    // A light of strength 1 has an irradiance of pi.
    highp float alpha = gloss * gloss;
    glint *= sepiaPi * nDotL * distributionGgx(n, h, alpha) * visibilityGgxCorrelated(nDotL, max(dot(n, v), 0.0), alpha);
    highp float weight = schlickWeight(dot(v, h));
    sum.specular += glint * (1.0 - weight);
    sum.grazing += glint * weight;
}
