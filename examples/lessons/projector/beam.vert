#version 300 es
// Scenery: takes a cube backwards through the projector's matrix, which makes it the beam.
in vec3 SE_ModelPosition;

uniform mat4 VPMatrix;
uniform mat4 ProjectorMatrix;
uniform vec3 ProjectorWorldPosition;

out vec3 fromLens;

void main() {
    vec4 world = inverse(ProjectorMatrix) * vec4(SE_ModelPosition * 0.5 + 0.5, 1.0);
    fromLens = world.xyz / world.w - ProjectorWorldPosition;
    gl_Position = VPMatrix * (world / world.w);
}
