#version 300 es
// Scenery: a pin on one corner of one of the coarse balls' 80 triangles, which it rebuilds from an icosahedron.
#include <sepia/gizmo.glsl>

in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 WVPMatrix;
uniform mat3 WMatrix;
uniform float v_Offset;  // [hidden]
uniform float v_Corner;  // [hidden]
uniform bool v_Shared;   // [hidden]

out vec3 normal;

const float G = 1.618034;
const vec3 POINTS[12] = vec3[12](
    vec3(-1, G, 0), vec3(1, G, 0), vec3(-1, -G, 0), vec3(1, -G, 0), vec3(0, -1, G), vec3(0, 1, G),
    vec3(0, -1, -G), vec3(0, 1, -G), vec3(G, 0, -1), vec3(G, 0, 1), vec3(-G, 0, -1), vec3(-G, 0, 1));
const ivec3 FACES[20] = ivec3[20](
    ivec3(0, 11, 5), ivec3(0, 5, 1), ivec3(0, 1, 7), ivec3(0, 7, 10), ivec3(0, 10, 11),
    ivec3(1, 5, 9), ivec3(5, 11, 4), ivec3(11, 10, 2), ivec3(10, 7, 6), ivec3(7, 1, 8),
    ivec3(3, 9, 4), ivec3(3, 4, 2), ivec3(3, 2, 6), ivec3(3, 6, 8), ivec3(3, 8, 9),
    ivec3(4, 9, 5), ivec3(2, 4, 11), ivec3(6, 2, 10), ivec3(8, 6, 7), ivec3(9, 8, 1));

void main() {
    // Each face is cut in four, which makes twelve corners: four in each third of it.
    int corner = int(v_Corner);
    ivec3 face = FACES[corner / 12];
    if (corner % 3 > 0) face = corner % 3 == 1 ? face.yzx : face.zxy;
    vec3 a = normalize(POINTS[face.x]), b = normalize(POINTS[face.y]), c = normalize(POINTS[face.z]);
    vec3 ab = normalize(a + b), ac = normalize(a + c);
    int which = corner / 3 % 4;
    vec3 point = which == 0 ? a : which == 1 ? ac : ab;
    vec3 third = which == 3 ? normalize(b + c) : a;
    vec3 n = v_Shared ? point : normalize(cross(ab - third, ac - third)) * (which == 3 ? -1.0 : 1.0);

    vec3 tail = point + v_Offset * n;
    normal = WMatrix * axesAlong(tail, tail + n) * SE_ModelNormal;
    gl_Position = WVPMatrix * vec4(placeOnArrow(SE_ModelPosition, tail, tail + 0.3 * n, v_Shared ? 0.55 : 0.3), 1.0);
}
