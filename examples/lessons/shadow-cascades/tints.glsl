// Scenery: a colour for each cascade, and white for none.
vec3 tintOf(int cascade) {
    const vec3 tints[5] = vec3[](
        vec3(1.0, 0.42, 0.3), vec3(1.0, 0.82, 0.25), vec3(0.25, 0.85, 0.62), vec3(0.45, 0.5, 1.0), vec3(1.0));
    return tints[clamp(cascade, 0, 4)];
}

const vec3 horizon = vec3(0.88, 0.76, 0.66);
