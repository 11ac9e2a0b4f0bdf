#version 300 es
// Scenery: the floor, seen from above with phi = 0 to the right.
in vec3 SE_ModelPosition;

uniform mat4 VPMatrix;
uniform float v_Phi;

out vec2 place;
flat out float lightPhi;

void main() {
    place = 1.25 * vec2(SE_ModelPosition.x, -SE_ModelPosition.z);
    lightPhi = v_Phi;
    gl_Position = VPMatrix * vec4(1.25 * SE_ModelPosition, 1.0);
}
