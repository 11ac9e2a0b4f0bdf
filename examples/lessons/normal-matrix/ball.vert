#version 300 es
// Places a ball, and hands on the normal that carry.glsl gives it.
#include "carry.glsl"

in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 WVPMatrix;

out vec3 normal;
out vec3 place;

void main() {
    normal = worldNormal(SE_ModelNormal);
    place = SE_ModelPosition;
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
