#version 300 es
// Stretches an arrow or a rod between two points, which each object in scene.toml picks by number.
#include <sepia/gizmo.glsl>
#include "products.glsl"

in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 VPMatrix;
uniform vec3 v_A;
uniform vec3 v_B;
uniform ivec2 v_Ends;    // [hidden]
uniform float v_Radius;  // [hidden]

out vec3 normal;

void main() {
    vec3 points[5] = vec3[5](vec3(0.0), v_A, v_B, shadow(v_A, v_B), crossProduct(v_A, v_B));
    vec3 tail = points[v_Ends.x];
    vec3 tip = points[v_Ends.y];
    vec3 world = v_Radius > 0.0 ? placeOnRod(SE_ModelPosition, tail, tip, v_Radius)
                                : placeOnArrow(SE_ModelPosition, tail, tip, 1.35);
    normal = axesAlong(tail, tip) * SE_ModelNormal;
    gl_Position = VPMatrix * vec4(world, 1.0);
}
