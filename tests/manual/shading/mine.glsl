#include <sepia/cook-torrance.glsl>
uniform float p_Roughness;  // Roughness [0..1] [default 0.4]

vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b) {
    return 0.5 / sepiaPi + brdfGgx(l, v, n, vec3(0.04), p_Roughness);
}
