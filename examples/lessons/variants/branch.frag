#version 300 es
// The same six looks in one program, which chooses as it runs.
precision highp float;
#include "pottery.glsl"

out vec4 color;

uniform int p_Glaze;  // Branch: glaze [PLAIN | BANDS | WAVES]
uniform bool p_Gold;  // Branch: gold

void main() {
    // All the pixels of a draw go the same way, since a uniform decides.
    vec3 paint;
    if (p_Glaze == 1) {
        paint = bands();
    } else if (p_Glaze == 2) {
        paint = waves();
    } else {
        paint = plain();
    }

    vec3 shown = glazed(paint);
    if (p_Gold) {
        shown = mix(shown, gold(), seams());
    }
    color = vec4(shown, 1.0);
}
