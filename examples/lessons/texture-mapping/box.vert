#version 300 es
// Each face of the cube has UV (0, 0) at one corner and (1, 1) at the opposite one.
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;
in vec2 SE_TexCoord0;

uniform mat4 WVPMatrix;
uniform mat3 WMatrixIT;

out vec2 uv;
out float shade;

void main() {
    uv = SE_TexCoord0;
    // Faces that turn from the light are darker, so that the edges show.
    float facing = dot(normalize(WMatrixIT * SE_ModelNormal), vec3(-0.5, 0.35, 0.8));
    shade = clamp(0.3 + 0.85 * facing, 0.15, 1.0);
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
