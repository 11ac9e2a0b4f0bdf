// Disney's principled BRDF, as of 2012.
#include <sepia/disney.glsl>

uniform vec3 p_BaseColor;        // Base colour [colour] [default 0.8, 0.3, 0.1]
uniform float p_Metallic;        // Metallic [0..1]
uniform float p_Subsurface;      // Subsurface [0..1]
uniform float p_Specular;        // Specular [0..1] [default 0.5]
uniform float p_Roughness;       // Roughness [0..1] [default 0.5]
uniform float p_SpecularTint;    // Specular tint [0..1]
uniform float p_Anisotropic;     // Anisotropic [0..1]
uniform float p_Sheen;           // Sheen [0..1]
uniform float p_SheenTint;       // Sheen tint [0..1] [default 0.5]
uniform float p_Clearcoat;       // Clear coat [0..1]
uniform float p_ClearcoatGloss;  // Clear coat gloss [0..1] [default 1]
uniform bool p_Renormalised;     // Renormalised diffuse

vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b) {
    return brdfDisney(l, v, n, t, b, Disney(
        p_BaseColor, p_Metallic, p_Subsurface, p_Specular, p_Roughness, p_SpecularTint, p_Anisotropic,
        p_Sheen, p_SheenTint, p_Clearcoat, p_ClearcoatGloss, p_Renormalised));
}
