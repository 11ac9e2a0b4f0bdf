// The terms of a microfacet lobe, f = D G F / (4 (n.l) (n.v)). alpha is roughness squared.
// Sources: Walter and others, "Microfacet Models for Refraction" (2007); Heitz, "Understanding the
// Masking-Shadowing Function" (2014).

const highp float sepiaPi = 3.14159265359;
// A perfect mirror would reflect a point light with infinite radiance, in no pixel at all.
const highp float smallestAlpha = 0.001;

// The square of the sine between two unit vectors. 1 - cosine^2 would lose it all near the highlight.
highp float sineSquared(highp vec3 a, highp vec3 b) {
    highp vec3 across = cross(a, b);
    return dot(across, across);
}

highp float distributionGgx(highp vec3 n, highp vec3 h, highp float alpha) {
    alpha = max(alpha, smallestAlpha);
    highp float c = dot(n, h) * alpha;
    highp float k = alpha / (sineSquared(n, h) + c * c);
    return k * k / sepiaPi;
}

// G / (4 (n.l) (n.v)), with height-correlated Smith masking. As one term it stays finite at the horizon.
highp float visibilityGgxCorrelated(highp float nDotL, highp float nDotV, highp float alpha) {
    highp float a2 = alpha * alpha;
    highp float sum = nDotL * sqrt(a2 + (1.0 - a2) * nDotV * nDotV) + nDotV * sqrt(a2 + (1.0 - a2) * nDotL * nDotL);
    return 0.5 / max(sum, 1e-8);
}
