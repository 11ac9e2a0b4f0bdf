// Ashikhmin-Shirley: an anisotropic gloss over a matte base.
#include <sepia/ashikhmin-shirley.glsl>

uniform vec3 p_Rd;   // Base colour [colour] [default 0.5]
uniform vec3 p_Rs;   // Gloss head-on [colour] [default 0.2]
uniform float p_Nu;  // Exponent along t [1..1000] [default 10]
uniform float p_Nv;  // Exponent along b [1..1000] [default 100]

vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b) {
    return brdfAshikhminShirley(l, v, n, t, b, p_Rd, p_Rs, vec2(p_Nu, p_Nv));
}
