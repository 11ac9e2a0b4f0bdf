// A surface hook. It says what this point is made of, and leaves the lighting alone.
#include <sepia/plot.glsl>

uniform float p_Gold;  // Surface: gold [0..1] [default 0.22]

void editSurface(inout Surface surface) {
    // Two sets of spirals cross to make a net.
    vec2 spirals = abs(fract(10.0 * uv.x + vec2(12.0, -12.0) * uv.y) - 0.5);
    float gold = plotFill(min(spirals.x, spirals.y) - mix(-0.1, 0.6, p_Gold));

    surface.diffuse = mix(surface.diffuse, vec3(1.0, 0.71, 0.29), gold);
    surface.metallic = mix(surface.metallic, 1.0, gold);
    surface.roughness = mix(surface.roughness, 0.4, gold);
}
