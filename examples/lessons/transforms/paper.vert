#version 300 es
// Covers the view with a sheet, and tells its pixels where the point and the direction end up.
#include "transform.glsl"

in vec3 SE_ModelPosition;
uniform mat4 VPMatrixI;

out vec2 place;
flat out vec2 point;
flat out vec2 direction;

void main() {
    // The same x, y and z. Only w differs.
    point     = (transform() * vec4(0.0, 2.0, 0.0, 1.0)).xy;
    direction = (transform() * vec4(0.0, 2.0, 0.0, 0.0)).xy;

    gl_Position = vec4(SE_ModelPosition.xy, 0.0, 1.0);
    place = (VPMatrixI * gl_Position).xy;
}
