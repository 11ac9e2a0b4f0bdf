#version 300 es
// Places the four corners of the card that the boat is painted on.
#include "transform.glsl"

in vec3 SE_ModelPosition;
uniform mat4 VPMatrix;

out vec2 place;

void main() {
    place = SE_ModelPosition.xy;
    gl_Position = VPMatrix * transform() * vec4(SE_ModelPosition, 1.0);
}
