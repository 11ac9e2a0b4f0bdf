// Lambert: perfectly matte.
#include <sepia/lambert.glsl>

uniform vec3 p_Rho;  // Albedo [colour] [default 0.8]

vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b) {
    return brdfLambert(l, v, n, p_Rho);
}
