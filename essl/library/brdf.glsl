// What the library's BRDFs share. Each returns f, in 1/sr and with no cosine, and is 0 below the horizon.
// l and v point from the surface to the light and the eye; n is the normal, t the tangent and b = n x t. All are unit.

const highp float sepiaPi = 3.14159265359;

// The margin keeps every lobe's denominator, and the half vector, well defined.
bool aboveHorizon(highp vec3 l, highp vec3 v, highp vec3 n) {
    return min(dot(n, l), dot(n, v)) > 1e-6;
}

// The square of the sine between two unit vectors. 1 - cosine^2 would lose it all near the highlight.
highp float sineSquared(highp vec3 a, highp vec3 b) {
    highp vec3 across = cross(a, b);
    return dot(across, across);
}

// cosine^exponent, from the square of the sine. Near 1, a cosine has too few digits left for a large exponent.
highp float cosinePower(highp float sine2, highp float exponent) {
    highp float logarithm = sine2 < 0.01 ? -sine2 * (1.0 + sine2 * (0.5 + sine2 / 3.0)) : log(max(1.0 - sine2, 1e-30));
    return exp(0.5 * exponent * logarithm);
}
