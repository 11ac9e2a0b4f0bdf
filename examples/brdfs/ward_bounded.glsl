// Ward, with bounded albedo: brushed metal.
#include <sepia/ward.glsl>

uniform vec3 p_Ks;   // Specular colour [colour] [default 1]
uniform float p_Ax;  // Slope along t [0.01..0.8] [default 0.1]
uniform float p_Ay;  // Slope along b [0.01..0.8] [default 0.4]

vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b) {
    return brdfWardBounded(l, v, n, t, b, p_Ks, vec2(p_Ax, p_Ay));
}
