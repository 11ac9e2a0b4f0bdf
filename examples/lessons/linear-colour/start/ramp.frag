#version 300 es
// A ramp with only a few shades: even in light above the stripes, and even in sRGB below.
precision highp float;
#include <sepia/colour.glsl>

in vec2 uv;
out vec4 color;

uniform vec3 p_Paint;    // Each bar has its own.
uniform float p_Stripe;  // Stripe height in pixels [1..8 step 1]
uniform float p_Shades;  // Shades [2..16 step 1] [default 8]

// The nearest of p_Shades evenly spaced values, from 0 to 1.
float snap(float value) {
    return value;  // Step 1
}

// The light that comes back after being stored as one of p_Shades sRGB values.
float stored(float light) {
    float encoded = light;  // Step 2
    return encoded;  // Step 3
}

void main() {
    float value = uv.y > 0.5 ? snap(uv.x) : stored(uv.x);
    if (abs(uv.y - 0.5) < 0.2) value = mod(floor(gl_FragCoord.y / p_Stripe), 2.0);
    color = vec4(value * p_Paint, 1.0);
}
