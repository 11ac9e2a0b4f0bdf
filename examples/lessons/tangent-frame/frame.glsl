// The three axes of tangent space, in world space. The arrows use them too.
uniform mat3 WMatrix;
uniform mat3 WMatrixIT;
uniform float WMirror;      // -1 if the world matrix mirrors, else 1.
uniform bool v_UvSign;      // Use the UV sign
uniform bool v_ObjectSign;  // Use the object's sign

// The mesh supplies both. The tangent's w is -1 where the UVs are mirrored, else 1.
mat3 tangentFrame(vec3 normal, vec4 tangent) {
    vec3 n = normalize(WMatrixIT * normal);

    // A tangent lies in the surface, so it moves as the surface does.
    vec3 t = normalize(WMatrix * tangent.xyz);

    // A cross product makes a right-handed frame. Each mirror calls for the other hand.
    vec3 b = cross(n, t);
    if (v_UvSign) b *= tangent.w;
    if (v_ObjectSign) b *= WMirror;

    return mat3(t, b, n);  // Three columns.
}
