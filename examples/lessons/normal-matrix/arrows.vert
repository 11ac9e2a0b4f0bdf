#version 300 es
// Scenery: a normal's arrow, or a tangent's bar, at one place on the ball's rim. Its W is the ball's.
#include <sepia/gizmo.glsl>
#include "carry.glsl"

in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 WMatrixT;
uniform mat4 VPMatrix;
uniform float v_Angle;  // [hidden]
uniform bool v_Bar;     // [hidden]

out vec3 normal;
flat out vec3 paint;

void main() {
    vec3 point = vec3(cos(radians(v_Angle)), sin(radians(v_Angle)), 0.0);
    vec3 n = worldNormal(point);
    vec3 t = worldTangent(vec3(-point.y, point.x, 0.0));
    vec3 foot = (vec4(point, 1.0) * WMatrixT).xyz;

    vec3 world = v_Bar ? placeOnRod(SE_ModelPosition, foot - 0.4 * t, foot + 0.4 * t, 0.016)
                       : placeOnArrow(SE_ModelPosition, foot, foot + 0.45 * n, 0.7);
    normal = axesAlong(vec3(0.0), v_Bar ? t : n) * SE_ModelNormal;
    paint = v_Bar || v_Angle == 45.0 ? vec3(1.0, 0.6, 0.05) : vec3(0.95, 0.88, 0.74);
    gl_Position = VPMatrix * vec4(world, 1.0);
}
