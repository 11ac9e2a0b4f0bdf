// The environment's reflection in a GGX surface, as two sums that the engine has made beforehand.
// Source: Karis, "Real Shading in Unreal Engine 4" (2013), with height-correlated masking.
#include <sepia/environment.glsl>

uniform highp samplerCube ScenePrefiltered;
uniform highp sampler2D SceneBrdfTable;

highp vec3 prefilteredRadiance(highp vec3 direction, highp float roughness) {
    return textureLod(ScenePrefiltered, environmentDirection(direction), 5.0 * roughness).rgb * SceneEnvironmentPose.z;
}

// The share of a white sky that is reflected is F0 * x + y. The table's first and last texels hold 0 and 1 exactly.
highp vec2 splitSumTerms(highp float nDotV, highp float roughness) {
    highp vec2 size = vec2(textureSize(SceneBrdfTable, 0));
    return textureLod(SceneBrdfTable, (vec2(nDotV, roughness) * (size - 1.0) + 0.5) / size, 0.0).xy;
}

highp vec3 environmentReflection(highp vec3 normal, highp vec3 toEye, highp vec3 f0, highp float roughness) {
    highp vec2 terms = splitSumTerms(clamp(dot(normal, toEye), 0.0, 1.0), roughness);
    // A rough lobe leans from the mirror direction towards the normal (Lagarde and de Rousiers 2014).
    highp float smoothness = 1.0 - roughness * roughness;
    highp vec3 lobe = mix(normal, reflect(-toEye, normal), smoothness * (sqrt(smoothness) + 1.0 - smoothness));
    return prefilteredRadiance(lobe, roughness) * (f0 * terms.x + terms.y);
}
