#version 300 es
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;
in vec2 SE_TexCoord0;

uniform mat4 WVPMatrix;
uniform vec2 v_Tiling;

out vec3 position;
out vec3 normal;
out vec2 uv;

void main() {
    position = SE_ModelPosition;
    normal = SE_ModelNormal;
    uv = SE_TexCoord0 * v_Tiling;
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
