// One point of a surface, as surface.glsl lights it and as hooks see it.

struct Surface {
    highp vec3 position;  // In world space,
    highp vec3 normal;    // as is this unit vector,
    highp vec3 tangent;   // and this, which only an anisotropic BRDF needs. It may be zero.
    highp vec3 diffuse;   // The base colour.
    highp vec3 specular;  // For a physical surface, what its non-metal part reflects head-on.
    highp vec3 ambient;
    highp vec3 emissive;
    highp float shininess;  // For a Blinn-Phong surface;
    highp float roughness;  // and these two for a physical one.
    highp float metallic;
    highp float occlusion;  // The share of ambient and environment light that reaches it.
    highp float alpha;
    highp vec2 secondUv;  // Where it is in the lightmap.
};

// White plastic, facing +Z.
Surface plainSurface() {
    return Surface(vec3(0.0), vec3(0.0, 0.0, 1.0), vec3(0.0), vec3(1.0), vec3(0.04), vec3(0.0), vec3(0.0),
                   1.0, 0.5, 0.0, 1.0, 1.0, vec2(0.0));
}

// The point that is being shaded, for a BRDF hook to read.
Surface shaded;
