// Scenery: a glaze that shows every flaw in a normal, and a colour scale for the error.
#include <sepia/colour.glsl>
#include <sepia/plot.glsl>

uniform float Time;
uniform int p_Show;        // Top row [lit | stored colours]
uniform float p_MaxError;  // Error that shows white [1..20 step 1]
uniform bool p_Blocks;     // Outline the blocks
uniform bool p_ErrorRow;   // [hidden]

// The glaze mirrors a sun that sets over the sea.
vec3 glaze(vec3 normal) {
    float bearing = 1.85 + 0.35 * sin(0.5235988 * Time);
    vec2 up = vec2(cos(bearing), sin(bearing));
    float height = dot(normal.xy, up) - 0.08 * normal.z;
    vec3 sky = mix(vec3(1.0, 0.45, 0.1), vec3(0.6, 0.1, 0.16), smoothstep(0.0, 0.32, height));
    sky = mix(sky, vec3(0.06, 0.04, 0.2), smoothstep(0.22, 0.62, height));
    sky = mix(vec3(1.0, 0.92, 0.7), sky, smoothstep(0.09, 0.14, distance(normal.xy, 0.32 * up)));
    vec3 sea = mix(vec3(0.03, 0.42, 0.45), vec3(0.004, 0.045, 0.1), smoothstep(-0.6, -0.03, height));
    return mix(sea, sky, smoothstep(-0.02, 0.04, height));
}

// From 0 to 1: night blue, rose, orange, white.
vec3 heat(float share) {
    float stop = 3.0 * clamp(share, 0.0, 1.0);
    vec3 shown = mix(vec3(0.05, 0.05, 0.16), vec3(0.66, 0.13, 0.42), min(stop, 1.0));
    shown = mix(shown, vec3(1.0, 0.58, 0.16), clamp(stop - 1.0, 0.0, 1.0));
    return srgbToLinear(mix(shown, vec3(1.0, 0.98, 0.9), max(stop - 2.0, 0.0)));
}

vec3 show(vec4 texel, vec3 normal, float error, vec2 place) {
    float lines = plotGrid(place, 4.0 / 128.0, 1.0);
    vec3 shown = p_ErrorRow ? heat(error / p_MaxError) : p_Show == 0 ? glaze(normal) : srgbToLinear(texel.rgb);
    return mix(shown, vec3(0.4), p_Blocks ? 0.3 * lines : 0.0);
}
