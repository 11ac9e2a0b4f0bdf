// Light that shines through a thin solid. This is a look, not a BRDF: it conserves nothing.
// Source: Barré-Brisebois and Bouchard, "Approximating Translucency" (2011), with the bent direction normalised.

// Multiply by the light's colour and attenuation, and by the colour of the inside; not by n.l.
// `thinness` is 1 where light passes freely, and 0 where it does not.
highp float fastTranslucency(highp vec3 l, highp vec3 v, highp vec3 n, highp float distortion, highp float power,
                             highp float scale, highp float ambient, highp float thinness) {
    highp vec3 bent = l + distortion * n;
    highp float facing = -dot(v, bent) / max(length(bent), 1e-6);
    return ((facing > 0.0 ? scale * pow(min(facing, 1.0), power) : 0.0) + ambient) * thinness;
}
