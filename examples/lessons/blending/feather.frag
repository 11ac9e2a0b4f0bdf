#version 300 es
// One soft image, drawn in two ways: blended, or cut out.
precision highp float;
#include "scenery.glsl"

in vec2 uv;
out vec4 color;

#ifdef CUT_OUT
uniform float p_Cutoff;  // Cut-off [0.01..1]
#endif

void main() {
    color = feather(uv);
#ifdef CUT_OUT
    // All or nothing. A discarded fragment writes no colour and no depth.
    if (color.a < p_Cutoff) discard;
    color.a = 1.0;
#endif
}
