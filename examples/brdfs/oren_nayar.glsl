// Oren-Nayar: matte and rough, like clay.
#include <sepia/oren-nayar.glsl>

uniform vec3 p_Rho;     // Albedo [colour] [default 0.8]
uniform float p_Sigma;  // Spread, in radians [0..1] [default 0.5]

vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b) {
    return brdfOrenNayar(l, v, n, p_Rho, p_Sigma);
}
