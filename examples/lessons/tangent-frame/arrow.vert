#version 300 es
// Scenery: draws one column of the frame on one face of a crate.
#include <sepia/gizmo.glsl>
#include "frame.glsl"

in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 VPMatrix;
uniform mat4 WMatrixT;
uniform float v_Arrow;     // [hidden]
uniform float v_Mirrored;  // [hidden]

out vec3 normal;
flat out vec3 paint;

// Each face's normal, and the way its v grows: the front, and the top.
const vec3 OUT[2] = vec3[2](vec3(0, 0, 1), vec3(0, 1, 0));
const vec3 UP[2] = vec3[2](vec3(0, 1, 0), vec3(0, 0, -1));
const vec3 PAINTS[3] = vec3[3](vec3(0.95, 0.06, 0.1), vec3(0.05, 0.62, 0.14), vec3(0.05, 0.28, 1.0));

void main() {
    int face = int(v_Arrow) / 3;
    int axis = int(v_Arrow) % 3;

    // The tangent that the crate's mesh has on this face.
    vec4 tangent = vec4(cross(UP[face], OUT[face]), 1.0) * (1.0 - 2.0 * v_Mirrored);
    vec3 corner = 1.05 * OUT[face] - 0.56 * tangent.xyz - 0.3 * UP[face];

    vec3 tail = (vec4(corner, 1.0) * WMatrixT).xyz;
    vec3 tip = tail + 0.72 * tangentFrame(OUT[face], tangent)[axis];
    normal = axesAlong(tail, tip) * SE_ModelNormal;
    paint = PAINTS[axis];
    gl_Position = VPMatrix * vec4(placeOnArrow(SE_ModelPosition, tail, tip, 1.05), 1.0);
}
