#version 300 es
// Scenery: radiusAt() over the eight seconds of the clock, with a dot at the present.
precision highp float;
#include "marks.glsl"

in vec2 uv;
out vec4 color;

void main() {
    vec2 point = vec2(8.0 * uv.x, p_Radius + mix(-0.1, 0.1, uv.y));
    float now = mod(Time, 8.0);

    vec3 paint = PAPER + RULING * plotGrid(vec2(point.x, uv.y - 0.5), 1.0, 1.0);
    paint = mix(paint, vec3(0.9, 0.16, 0.2), plotLine(point.y - radiusAt(point.x), 2.0));
    color = vec4(mix(paint, CREAM, spot(point, vec2(now, radiusAt(now)))), 1.0);
}
