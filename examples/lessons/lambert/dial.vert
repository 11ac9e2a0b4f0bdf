#version 300 es
// Scenery: an arrow from the middle of the dial.
#include <sepia/gizmo.glsl>

in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 VPMatrix;
uniform vec3 v_Tip;

out vec3 normal;

void main() {
    vec3 tail = vec3(0.0, 0.1, 0.0);
    normal = axesAlong(vec3(0.0), v_Tip) * SE_ModelNormal;
    gl_Position = VPMatrix * vec4(placeOnArrow(SE_ModelPosition, tail, tail + v_Tip, 1.3), 1.0);
}
