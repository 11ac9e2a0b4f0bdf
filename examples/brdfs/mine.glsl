// Your own. It starts as a matte base under a GGX gloss.
#include <sepia/cook-torrance.glsl>

// Each uniform gets a control.
uniform vec3 p_Albedo;      // Albedo [colour] [default 0.55, 0.13, 0.06]
uniform float p_Roughness;  // Roughness [0..1] [default 0.4]

// f, in 1/sr and with no cosine. l and v point to the light and the eye;
// n, t and b are the normal, the tangent and the bitangent.
vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b) {
    vec3 matte = p_Albedo / sepiaPi;
    vec3 gloss = brdfGgx(l, v, n, vec3(0.04), p_Roughness);
    return matte + gloss;
}
