#version 300 es
// Places the solids with our own projection, in place of the engine's.
#include "projection.glsl"

in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 WMatrix;
uniform mat3 WMatrixIT;
uniform mat4 VMatrix;

out vec3 worldPosition;
out vec3 worldNormal;

void main() {
    vec4 world = WMatrix * vec4(SE_ModelPosition, 1.0);
    worldPosition = world.xyz;
    worldNormal = WMatrixIT * SE_ModelNormal;
    gl_Position = projection() * (VMatrix * world);
}
