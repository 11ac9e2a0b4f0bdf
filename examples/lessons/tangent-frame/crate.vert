#version 300 es
// Builds the frame at each vertex, and hands it on.
#include "frame.glsl"

in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;
in vec2 SE_TexCoord0;
in vec4 SE_ModelTangent;

uniform mat4 WVPMatrix;

out mat3 frame;
out vec2 uv;

void main() {
    frame = tangentFrame(SE_ModelNormal, SE_ModelTangent);
    uv = SE_TexCoord0;
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
