// How much a smooth boundary reflects. Sources: Fresnel's equations; Schlick, "An Inexpensive BRDF Model" (1994).

// How far towards a full reflection it is. The cosine is v.h for a microfacet, and n.v for a mirror.
highp float schlickWeight(highp float cosine) {
    highp float x = clamp(1.0 - cosine, 0.0, 1.0);
    return x * x * x * x * x;
}

highp vec3 fresnelSchlick(highp vec3 f0, highp float cosine) {
    return f0 + (1.0 - f0) * schlickWeight(cosine);
}

// `index` is that of the far side over that of the near one.
highp float headOnReflectance(highp float index) {
    highp float r = (index - 1.0) / (index + 1.0);
    return r * r;
}

// Exact, for unpolarised light. Past the critical angle all of it is reflected.
highp float fresnelDielectric(highp float index, highp float cosine) {
    highp float throughSquared = 1.0 - (1.0 - cosine * cosine) / (index * index);
    if (throughSquared <= 0.0) return 1.0;
    highp float through = sqrt(throughSquared);
    highp float s = (cosine - index * through) / (cosine + index * through);
    highp float p = (index * cosine - through) / (index * cosine + through);
    return 0.5 * (s * s + p * p);
}
