// Describe a surface, and call shade() on it. That lights it, with shadows, the environment and any lightmap, and
// writes whatever the current pass needs, on every render path. Declare no output of your own.
// Define PHYSICAL above this for GGX surfaces that reflect the environment; otherwise they are Blinn-Phong.
#include <sepia/harmonics.glsl>
#include <sepia/lighting.glsl>
#include <sepia/lightmap.glsl>
#ifdef PHYSICAL
#include <sepia/split-sum.glsl>
#endif
#pragma sepia_passes add depth bake
#ifndef OWN_BRDF
#pragma sepia_passes gbuffer resolve
#endif

struct Surface {
    highp vec3 position;  // In world space,
    highp vec3 normal;    // as is this unit vector.
    highp vec3 diffuse;
    highp vec3 specular;  // For a physical surface, what it reflects head-on.
    highp vec3 ambient;
    highp vec3 emissive;
    highp float shininess;  // For a Blinn-Phong surface,
    highp float roughness;  // and for a physical one.
    highp float occlusion;  // The share of ambient and environment light that reaches it.
    highp float alpha;
    highp vec2 secondUv;  // Where it is in the lightmap.
};

uniform highp vec3 MaterialEmissive;
uniform highp vec3 MaterialAmbient;
uniform highp vec4 MaterialDiffuse;
uniform highp vec4 MaterialSpecular;
uniform highp vec4 SceneAmbient;
uniform highp int LightCount;
uniform highp vec3 CameraWorldPosition;
uniform highp vec3 CameraWorldDirection;
uniform highp mat4 PMatrix;

layout(location = 0) out highp vec4 sepiaColor;
#if defined(SEPIA_PASS_GBUFFER)
layout(location = 1) out highp vec4 sepiaDiffuse;
layout(location = 2) out highp vec4 sepiaSpecular;
layout(location = 3) out highp vec4 sepiaEmission;
#elif defined(SEPIA_PASS_BAKE)
layout(location = 1) out highp vec4 sepiaEmission;
#elif defined(SEPIA_PASS_RESOLVE)
uniform highp sampler2D LightBufferDiffuse;
uniform highp sampler2D LightBufferSpecular;
uniform highp sampler2D LightBufferGrazing;
#endif

#ifdef OWN_BRDF
// Yours to define: f, in 1/sr and with no cosine, for unit vectors towards the light and the eye.
highp vec3 brdf(Surface surface, highp vec3 toLight, highp vec3 toEye);
#endif

highp vec3 towardsEye(highp vec3 point) {
    return PMatrix[2].w == 0.0 ? -CameraWorldDirection : normalize(CameraWorldPosition - point);
}

// The material's own colours. The normal is turned to the side that is seen; lines and points have none.
Surface materialSurface(highp vec3 position, highp vec3 normal) {
    normal = normal == vec3(0.0) ? towardsEye(position) : normalize(gl_FrontFacing ? normal : -normal);
    return Surface(position, normal, MaterialDiffuse.rgb, MaterialSpecular.rgb, MaterialAmbient, MaterialEmissive,
                   MaterialSpecular.w, 0.5, 1.0, MaterialDiffuse.a, vec2(0.0));
}

highp float glossOf(Surface surface) {
#ifdef PHYSICAL
    return -clamp(surface.roughness, 0.04, 1.0);
#else
    return max(surface.shininess, 0.0);
#endif
}

// All that a surface shows with no lamp on it.
highp vec3 indirectLight(Surface surface, highp vec3 toEye) {
    // A scene with no light at all would be black, so the eye lights it.
    if (SceneAmbient.w == 0.0) return surface.emissive + surface.diffuse * max(dot(surface.normal, toEye), 0.0);
    highp vec3 around = surface.ambient * SceneAmbient.rgb;
    around += surface.diffuse * (hasLightmap() ? bakedLight(surface.secondUv) : harmonicLight(surface.normal));
#ifdef PHYSICAL
    around += environmentReflection(surface.normal, toEye, surface.specular, clamp(surface.roughness, 0.0, 1.0));
#endif
    return surface.emissive + around * surface.occlusion;
}

highp vec3 directLight(Surface surface, highp vec3 toEye) {
    Lighting sum = Lighting(vec3(0.0), vec3(0.0), vec3(0.0));
#if defined(SEPIA_PASS_RESOLVE)
    highp ivec2 pixel = ivec2(gl_FragCoord.xy);
    sum = Lighting(texelFetch(LightBufferDiffuse, pixel, 0).rgb, texelFetch(LightBufferSpecular, pixel, 0).rgb,
                   texelFetch(LightBufferGrazing, pixel, 0).rgb);
#elif defined(OWN_BRDF)
    for (highp int slot = 0; slot < LightCount; ++slot) {
        highp vec3 toLight = towardsLight(LightArray[slot].WorldPosition, LightArray[slot].WorldDirection, surface.position);
        if (dot(surface.normal, toLight) <= 0.0) continue;
        Lighting one = Lighting(vec3(0.0), vec3(0.0), vec3(0.0));
        addLight(one, slot, surface.position, surface.normal, toEye, 0.0, hasLightmap());
        sum.grazing += sepiaPi * one.diffuse * brdf(surface, toLight, toEye);
    }
#else
    for (highp int slot = 0; slot < LightCount; ++slot) {
        addLight(sum, slot, surface.position, surface.normal, toEye, glossOf(surface), hasLightmap());
    }
#endif
    return surface.diffuse * sum.diffuse + surface.specular * sum.specular + sum.grazing;
}

void shade(Surface surface) {
    highp vec3 toEye = towardsEye(surface.position);
#if defined(SEPIA_PASS_ADD)
    sepiaColor = vec4(directLight(surface, toEye), 0.0);
#elif defined(SEPIA_PASS_DEPTH)
    sepiaColor = vec4(surface.normal * 0.5 + 0.5, 1.0);
#elif defined(SEPIA_PASS_BAKE)
    sepiaColor = vec4(surface.diffuse, 1.0);
    sepiaEmission = vec4(surface.emissive, 1.0);
#elif defined(SEPIA_PASS_GBUFFER)
    // The pre-pass keeps only this first target, so the normal's length has to say what is lightmapped.
    sepiaColor = vec4(surface.normal * (hasLightmap() ? 2.0 : 1.0), glossOf(surface));
    sepiaDiffuse = vec4(surface.diffuse, 1.0);
    sepiaSpecular = vec4(surface.specular, 1.0);
    sepiaEmission = vec4(indirectLight(surface, toEye), 1.0);
#else
    // A half float's infinity would spread through antialiasing.
    sepiaColor = vec4(min(indirectLight(surface, toEye) + directLight(surface, toEye), 60000.0), surface.alpha);
#endif
}
