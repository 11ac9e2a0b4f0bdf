#version 300 es
// Scenery: dashed rings round the feather, and the line along which the profile is measured.
precision highp float;
#include "marks.glsl"

in vec2 uv;
out vec4 color;

void main() {
    vec2 point = uv - 0.5;
    float dashes = plotFill(sin(40.0 * atan(point.y, abs(point.x) + 1e-6) - 1.5707963));
    float ruler = plotLine(point.y, 1.2) * step(0.0, point.x);
    color = vec4(TEAL, 1.0) * featherEnds(length(point)) * dashes;
    color = mix(color, vec4(CREAM, 1.0), max(0.7 * ruler, spot(point, vec2(radiusAt(Time), 0.0))));
}
