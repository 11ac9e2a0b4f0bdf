// Tone mapping: from light of any brightness to the 0 to 1 that a display has.

// Source: Reinhard and others, "Photographic Tone Reproduction for Digital Images" (2002), on each channel.
highp vec3 toneReinhard(highp vec3 light) {
    return light / (1.0 + light);
}

// Source: Narkowicz's fit to the ACES curve (2016). The fit takes light that has been scaled by 0.6.
highp vec3 toneFilmic(highp vec3 light) {
    highp vec3 x = 0.6 * light;
    return min(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1.0);
}
