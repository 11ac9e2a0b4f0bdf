// Scenery: a chequered floor and banded pots.
#include <sepia/plot.glsl>

uniform vec3 p_Paint;  // [hidden]
uniform bool p_Floor;  // [hidden]

vec3 paintAt(vec3 point, vec2 uv) {
    vec2 wave = sin(2.6 * vec2(point.x + point.z, point.x - point.z));
    float across = plotFill(wave.x), along = plotFill(wave.y);
    float chequer = mix(across, 1.0 - across, along);
    float zigzag = abs(fract(12.0 * uv.x) - 0.5);
    float bands = plotFill(sin(19.0 * point.y + 4.0 * zigzag) + 0.35);
    return mix(p_Paint, vec3(0.85, 0.8, 0.72), p_Floor ? chequer : bands);
}
