// The three axes of tangent space, in world space. The arrows use them too.
uniform mat3 WMatrix;
uniform mat3 WMatrixIT;
uniform float WMirror;      // -1 if the world matrix mirrors, else 1.
uniform bool v_UvSign;      // Use the UV sign
uniform bool v_ObjectSign;  // Use the object's sign

// Both come from the mesh, in model space. The tangent's w is -1 where the UVs are mirrored, else 1.
mat3 tangentFrame(vec3 normal, vec4 tangent) {
    // The normal and the tangent, in world space.
    vec3 n = normal;  // Step 1
    vec3 t = tangent.xyz;  // Step 2

    // The third axis.
    vec3 b = vec3(0.0, 1.0, 0.0);  // Step 3

    // The two mirrors, each with its switch.
    float uvSign = 1.0;  // Step 4
    float objectSign = 1.0;  // Step 5

    return mat3(t, b * uvSign * objectSign, n);
}
