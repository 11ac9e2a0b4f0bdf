// D: how densely the facets' normals crowd round a direction h, for each steradian.
// c is n · h, from 0 to 1. The divisors make the facets cover the surface exactly once.
const float pi = 3.14159265;

uniform float p_Roughness;

// Blinn's highlight, with the exponent that gives it the same peak as the others.
float phong(float c, float alpha) {
    float s = 2.0 / (alpha * alpha) - 2.0;
    return (s + 2.0) / (2.0 * pi) * pow(c, s);
}

// The facets' slopes follow a bell curve, so steep ones are very rare.
float beckmann(float c, float alpha) {
    float slope2 = (1.0 - c * c) / (c * c);
    return exp(-slope2 / (alpha * alpha)) / (pi * alpha * alpha * c * c * c * c);
}

// No exponential: it falls off slowly, and leaves a long tail.
float ggx(float c, float alpha) {
    float k = c * c * (alpha * alpha - 1.0) + 1.0;
    return alpha * alpha / (pi * k * k);
}

float distribution(int model, float c) {
    float alpha = p_Roughness * p_Roughness;  // Squared, so that the slider feels even.
    c = clamp(c, 0.001, 1.0);
    if (model == 0) return phong(c, alpha);
    return model == 1 ? beckmann(c, alpha) : ggx(c, alpha);
}
