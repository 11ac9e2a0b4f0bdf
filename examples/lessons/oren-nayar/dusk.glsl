// Scenery: the evening sky, opposite the sun.
vec3 skyAlong(vec3 ray) {
    float height = max(ray.y, 0.0);
    vec3 sky = mix(vec3(0.006, 0.012, 0.05), vec3(0.05, 0.06, 0.2), exp(-9.0 * height));
    return mix(sky, vec3(0.36, 0.14, 0.2), exp(-26.0 * height));
}
