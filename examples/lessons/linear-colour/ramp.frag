#version 300 es
// A ramp from 0 to 1, with a band of stripes to measure it against.
precision highp float;
#include <sepia/colour.glsl>

in vec2 uv;
out vec4 color;

uniform vec3 p_Paint;    // Each bar has its own.
uniform float p_Stripe;  // Stripe height in pixels [1..8 step 1]

void main() {
    float value = uv.x;

    // Rows that are fully off and fully on give half the light, whatever the screen does.
    float stripes = mod(floor(gl_FragCoord.y / p_Stripe), 2.0);
    if (abs(uv.y - 0.5) < 0.2) value = stripes;

    color = vec4(value * p_Paint, 1.0);
}
