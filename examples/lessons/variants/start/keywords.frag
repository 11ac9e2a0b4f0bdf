#version 300 es
// Six programs, in which what one keyword does depends on the others.
precision highp float;
#include "pottery.glsl"

#ifdef BUILD_ALL
// Every combination is compiled on loading.
#pragma multi_compile PLAIN BANDS WAVES
#pragma multi_compile _ GOLD
#else
// A combination is compiled only once a material asks for it.
#pragma shader_feature PLAIN BANDS WAVES
#pragma shader_feature _ GOLD
#endif

out vec4 color;

void main() {
#if defined(BANDS)
    vec3 paint = bands();
#elif defined(WAVES)
    vec3 paint = waves();
#else
    vec3 paint = plain();
#endif

    float pale = smoothstep(0.2, 0.6, paint.g);  // 1 on the pale parts of a pattern.
    float top = plotFill(0.15 - point.y);        // 1 on the top of the pot.
    float gilt = 0.0;                            // How much gold covers the glaze.

    // Step 1: gild the patterns.

    // Step 2: mend the plain pot.

    // Step 3: dip the pots that have no gold.

    color = vec4(mix(glazed(paint), gold(), gilt), 1.0);
}
