#version 300 es
// Scenery: bends a grid into the angle between the normal and the light.
#include "brdf.glsl"

in vec2 SE_TexCoord0;

uniform mat4 VPMatrix;
uniform float v_Theta, v_Phi;

out vec2 uv;

void main() {
    uv = SE_TexCoord0;
    gl_Position = VPMatrix * vec4(0.9 * uv.y * direction(radians(v_Theta) * uv.x, radians(v_Phi)), 1.0);
}
