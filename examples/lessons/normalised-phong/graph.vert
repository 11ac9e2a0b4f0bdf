#version 300 es
// Scenery: measures both albedos at each column of a grid, which is far cheaper than at each pixel.
#include "albedo.glsl"

in vec2 SE_ModelPosition;

uniform float v_Angle;

out vec2 place;  // Across, the exponent's logarithm; up, the albedo.
out vec2 albedos;

void main() {
    place = (0.5 * SE_ModelPosition + 0.5 - vec2(0.1, 0.1)) / vec2(0.8 / 3.0, 0.78);
    float s = pow(10.0, place.x);
    albedos = vec2(albedo(radians(v_Angle), s, false), albedo(radians(v_Angle), s, true));
    gl_Position = vec4(SE_ModelPosition, 0.0, 1.0);
}
