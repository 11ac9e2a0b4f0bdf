// Brings in the file that a material names as hooks.brdf, and lights it with the environment.
#include <sepia/brdf.glsl>
#include <sepia/environment.glsl>
#include <sepia/surface-values.glsl>
#include BRDF_HOOK

#ifndef BRDF_SAMPLES
#define BRDF_SAMPLES 64
#endif

// The columns of `frame` are t, b and n.
highp vec3 hookedBrdf(highp vec3 l, highp vec3 v, highp mat3 frame) {
    highp vec3 t = frame[0], b = frame[1], n = frame[2];
    return brdf(l, v, n, t, b);  // Your file must define: vec3 brdf(vec3 l, vec3 v, vec3 n, vec3 t, vec3 b)
}

// Nothing is known of the lobe, so a quarter of the rays suit a matte one, and the rest are mirrored in facets whose
// slopes are spread evenly over every scale. The weights are Veach's balance heuristic, and each ray reads a mip level
// as coarse as the patch that it stands for (Krivanek and Colbert 2008).
highp vec3 hookedEnvironment(highp vec3 v, highp mat3 frame) {
    const highp int matteRays = BRDF_SAMPLES / 4, glossyRays = BRDF_SAMPLES - matteRays;
    const highp float leastSlope = 0.0001, scales = 9.9;
    highp vec3 n = frame[2];
    highp float side = float(textureSize(SceneEnvironment, 0).x);
    highp vec3 sum = vec3(0.0);
    for (highp int i = 0; i < BRDF_SAMPLES; ++i) {
        highp float angle = 2.0 * sepiaPi * fract(0.618034 * float(i));
        highp vec2 around = normalize(vec2(cos(angle), sin(angle)));  // Some drivers' are coarse.
        highp vec3 l;
        if (i < matteRays) {
            highp float area = (float(i) + 0.5) / float(matteRays);
            l = frame * vec3(around * sqrt(area), sqrt(1.0 - area));
        } else {
            highp float slope = leastSlope * exp(scales * (float(i - matteRays) + 0.5) / float(glossyRays));
            l = reflect(-v, frame * normalize(vec3(around * slope, 1.0)));
        }
        if (!aboveHorizon(l, v, n)) continue;

        highp vec3 h = normalize(l + v);
        highp float sine2 = max(sineSquared(n, h), leastSlope * leastSlope), cosine = dot(n, h);
        highp float density = float(matteRays) * dot(n, l) / sepiaPi;
        if (sqrt(sine2) < leastSlope * exp(scales) * cosine) {
            density += float(glossyRays) / (2.0 * sepiaPi * scales * sine2 * cosine * 2.0 * length(l + v));
        }
        highp float level = 0.5 * log2(6.0 * side * side / (4.0 * sepiaPi * density));
        sum += hookedBrdf(l, v, frame) * dot(n, l) / density * environmentRadiance(l, max(level, 0.0));
    }
    return sum;
}
