// A vertex hook. It moves the mesh in model space, for the shadow maps as well.

uniform float v_Depth;  // Vertex: flutes [0..0.15] [default 0.07]

void editVertex(inout vec3 position, inout vec3 normal) {
    const float count = 10.0, twist = 7.0;
    float phase = 6.28319 * count * SE_TexCoord0.x + twist * position.y;
    float swell = 1.0 + v_Depth * sin(phase);
    float slope = v_Depth * cos(phase);

    // The normal must lean with the flutes, or the light would not show them.
    vec3 around = vec3(position.z, 0.0, -position.x) / max(dot(position.xz, position.xz), 0.0001);
    vec3 climb = slope * (count * around + vec3(0.0, twist, 0.0));
    normal = normal * vec3(1.0, swell, 1.0) - dot(normal.xz, position.xz) * climb;
    position.xz *= swell;
}
