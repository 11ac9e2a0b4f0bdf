// Cook-Torrance: Phong's distribution, with V-cavity masking.
#include <sepia/cook-torrance.glsl>

uniform vec3 p_F0;          // Reflectance head-on [colour] [default 0.9]
uniform float p_Roughness;  // Roughness [0..1] [default 0.45]

vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b) {
    vec3 h = normalize(l + v);
    float alpha = p_Roughness * p_Roughness;
    float d = distributionPhong(n, h, alpha);
    float g = maskingVCavity(dot(n, l), dot(n, v), dot(n, h), dot(v, h));
    return brdfCookTorrance(l, v, n, d, g, fresnelSchlick(p_F0, dot(v, h)));
}
