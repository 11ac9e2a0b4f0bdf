#version 300 es
// The frustum is the cube of NDC, taken backwards through the lens's matrices into the world.
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 VPMatrix;
uniform mat4 v_LensToWorld;

out float glow;

void main() {
    vec4 world = v_LensToWorld * vec4(SE_ModelPosition, 1.0);
    glow = SE_ModelNormal.z < -0.5 ? 0.1 : 0.012 - 0.009 * SE_ModelPosition.z;
    gl_Position = VPMatrix * (world / world.w);
}
