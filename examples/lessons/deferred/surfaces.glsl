// Scenery: cobbles for the ground, and a glowing band on the bollards.

in vec3 worldPosition, worldNormal;
in vec4 worldTangent;
in vec2 uv;

uniform vec3 MaterialDiffuse, MaterialEmissive;
#ifdef COBBLES
uniform sampler2D p_s0Base, p_s1Normal;
const float repeats = 24.0;
#endif

vec3 paintHere() {
#ifdef COBBLES
    return MaterialDiffuse * texture(p_s0Base, repeats * uv).rgb;
#else
    return MaterialDiffuse;
#endif
}

vec3 normalHere() {
    vec3 n = normalize(worldNormal);
#ifdef COBBLES
    vec3 t = normalize(worldTangent.xyz);
    n = normalize(mat3(t, worldTangent.w * cross(n, t), n) * (texture(p_s1Normal, repeats * uv).xyz * 2.0 - 1.0));
#endif
    return n;
}

vec3 glowHere() {
    return MaterialEmissive * (1.0 - smoothstep(0.03, 0.045, abs(worldPosition.y - 0.42)));
}
