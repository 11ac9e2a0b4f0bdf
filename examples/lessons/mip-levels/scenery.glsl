// Scenery: a colour for each mip level, and the haze that hides the floor's edge.

const vec3 tints[9] = vec3[](
    vec3(1.0, 0.95, 0.85), vec3(1.0, 0.66, 0.2), vec3(1.0, 0.3, 0.08),
    vec3(1.0, 0.16, 0.28), vec3(0.62, 0.22, 0.9), vec3(0.18, 0.36, 1.0),
    vec3(0.05, 0.8, 0.8), vec3(0.3, 0.9, 0.3), vec3(0.85, 0.9, 0.3));

// The colour of the nearest whole level, with a narrow blend where two meet.
vec3 tintOf(float level) {
    int below = int(clamp(level, 0.0, 7.0));
    return mix(tints[below], tints[below + 1], smoothstep(0.44, 0.56, level - float(below)));
}

vec3 hazed(vec3 colour, vec2 uv) {
    return mix(colour, vec3(0.012, 0.014, 0.022), smoothstep(6.0, 20.0, distance(uv, vec2(0.5))));
}
