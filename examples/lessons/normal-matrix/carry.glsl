// Carries a surface's directions from model space into the world.
// Both the balls and their arrows use these, so an edit here changes both.

uniform mat3 WMatrix;    // As a mat3, W has no translation: just right for directions.
uniform mat3 WMatrixIT;  // Its inverse transpose, worked out once for each object.

uniform bool v_Correct;  // [hidden]

// A tangent is a short step between two points of the surface. It goes where they go.
vec3 worldTangent(vec3 tangent) {
    return normalize(WMatrix * tangent);
}

// A normal is not a step on the surface. Its job is to stay square to all of those.
vec3 worldNormal(vec3 normal) {
    // Left: squashed along with the ball, so it lies down when it should stand up.
    if (!v_Correct) return normalize(WMatrix * normal);

    // Right: turned as the ball is turned, but stretched where the ball is squashed.
    return normalize(WMatrixIT * normal);
}
