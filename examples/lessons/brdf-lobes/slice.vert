#version 300 es
// Scenery: a card that fills its view, and the light's angles in radians.
#include "brdf.glsl"

in vec2 SE_ModelPosition;

uniform vec2 ViewportSize;
uniform float v_Theta, v_Phi, v_Scale;

out vec2 place;
flat out vec2 light;
flat out float scale;

void main() {
    place = SE_ModelPosition * ViewportSize / min(ViewportSize.x / 1.3, ViewportSize.y) + vec2(0.0, 0.6);
    light = radians(vec2(v_Theta, v_Phi));
    scale = v_Scale;
    gl_Position = vec4(SE_ModelPosition, 0.0, 1.0);
}
