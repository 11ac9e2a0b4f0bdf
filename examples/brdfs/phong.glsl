// Normalised Phong: the highlight alone.
#include <sepia/phong.glsl>

uniform vec3 p_Ks;  // Specular colour [colour] [default 1]
uniform float p_N;  // Exponent [1..400] [default 30]

vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b) {
    return brdfPhong(l, v, n, p_Ks, p_N);
}
