// Snell's law. The ray and the normal have length 1, and point against each other.
// eta is the index of the side that the ray leaves, over that of the side it enters.
vec3 bend(vec3 ray, vec3 normal, float eta) {
    // Split the ray into a part along the normal and a part along the surface.
    // The second is as long as the sine of the angle, and Snell scales it by eta.
    vec3 sideways = eta * (ray - dot(ray, normal) * normal);

    // What is left of a length of 1 goes through the surface.
    float cosineSquared = 1.0 - dot(sideways, sideways);

    // No angle has a sine above 1, so all the light is reflected.
    // GLSL's own refract() returns zero here.
    if (cosineSquared < 0.0) return reflect(ray, normal);

    return sideways - sqrt(cosineSquared) * normal;
}
