// A rough matte surface, in the qualitative form. It reflects up to 1.4% more than it receives near the horizon.
// Source: Oren and Nayar, "Generalization of Lambert's Reflectance Model" (1994).
#include <sepia/brdf.glsl>

// `sigma` is the spread of the facets' angles, in radians.
highp vec3 brdfOrenNayar(highp vec3 l, highp vec3 v, highp vec3 n, highp vec3 albedo, highp float sigma) {
    if (!aboveHorizon(l, v, n)) return vec3(0.0);
    highp float s2 = sigma * sigma;
    highp float a = 1.0 - 0.5 * s2 / (s2 + 0.33);
    highp float b = 0.45 * s2 / (s2 + 0.09);
    // The cosine between the two azimuths, times both sines: no angle has to be found.
    highp float alike = dot(cross(n, l), cross(n, v));
    return albedo / sepiaPi * (a + b * max(alike, 0.0) / max(dot(n, l), dot(n, v)));
}
