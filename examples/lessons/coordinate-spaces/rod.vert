#version 300 es
// A rod between two points. They are given in the lens's NDC, or with WORLD in world space.
#include <sepia/gizmo.glsl>

in vec3 SE_ModelPosition;

uniform mat4 VPMatrix;
uniform mat4 v_LensToWorld;
uniform vec3 v_Tail;  // [hidden]
uniform vec3 v_Tip;   // [hidden]

vec3 toWorld(vec3 point) {
#ifdef WORLD
    return point;
#else
    vec4 world = v_LensToWorld * vec4(point, 1.0);
    return world.xyz / world.w;
#endif
}

void main() {
    vec3 world = placeOnRod(SE_ModelPosition, toWorld(v_Tail), toWorld(v_Tip), 0.013);
    gl_Position = VPMatrix * vec4(world, 1.0);
}
