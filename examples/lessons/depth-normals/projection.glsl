// The camera's projection; or an oblique one, whose near plane is tilted.
// Source: Lengyel, "Oblique View Frustum Depth Projection and Clipping" (2005).

uniform mat4 PMatrix;
uniform bool v_Oblique;  // [hidden]
uniform vec4 v_Plane;    // [hidden]

mat4 projection() {
    if (!v_Oblique) return PMatrix;

    // The near plane is where clip z = -w. So make z + w a multiple of the distance
    // from v_Plane, which is in view space. x, y and w do not change.
    mat4 rows = transpose(PMatrix);

    // Choose the multiple that keeps the view's farthest corner at z = w.
    vec4 corner = inverse(PMatrix) * vec4(sign(v_Plane.xy), 1.0, 1.0);
    rows[2] = 2.0 * v_Plane / dot(v_Plane, corner) - rows[3];
    return transpose(rows);
}
