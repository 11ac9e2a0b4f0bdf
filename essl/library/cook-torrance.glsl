// A mirror made of tiny facets. Source: Cook and Torrance, "A Reflectance Model for Computer Graphics" (1982),
// with the 4 that later work corrected their pi to.
#include <sepia/fresnel.glsl>
#include <sepia/microfacet.glsl>

// Takes any D and G of microfacet.glsl, and any F of fresnel.glsl at the cosine v.h.
highp vec3 brdfCookTorrance(highp vec3 l, highp vec3 v, highp vec3 n, highp float d, highp float g, highp vec3 f) {
    return aboveHorizon(l, v, n) ? d * g * f / (4.0 * dot(n, l) * dot(n, v)) : vec3(0.0);
}

// The usual choice, which is also glTF's: GGX, height-correlated Smith and Schlick.
highp vec3 brdfGgx(highp vec3 l, highp vec3 v, highp vec3 n, highp vec3 f0, highp float roughness) {
    if (!aboveHorizon(l, v, n)) return vec3(0.0);
    highp vec3 h = normalize(l + v);
    highp float alpha = roughness * roughness;
    return distributionGgx(n, h, alpha) * visibilityGgxCorrelated(dot(n, l), dot(n, v), alpha) * fresnelSchlick(f0, dot(v, h));
}
