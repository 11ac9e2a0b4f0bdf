vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b) { return vec3(0.2); }
