#version 300 es
// Scenery: the graph of curve(). With OVERLAY, only its line, to lay over a swatch.
precision highp float;
#include <sepia/plot.glsl>
#include "curve.glsl"

uniform vec3 p_Dark;    // Dark colour [colour]
uniform vec3 p_Bright;  // Bright colour [colour]

in vec2 uv;
out vec4 color;

float height(float u) {
    return clamp(curve(u), -1.0, 2.0);
}

void main() {
    vec2 point = vec2(uv.x, mix(-0.15, 1.15, uv.y));
    vec2 pixel = vec2(perPixel(point.x), perPixel(point.y));
    float y = height(point.x);

    // Of the slopes on either side, take the gentler, so that a jump is not drawn as a line.
    float rise = min(abs(height(point.x + pixel.x) - y), abs(height(point.x - pixel.x) - y));
    float pixelsAway = abs(point.y - y) / length(vec2(rise, pixel.y));

#ifdef OVERLAY
    float line = clamp(1.3 - pixelsAway, 0.0, 1.0);
    float shadow = 0.7 * clamp(2.4 - pixelsAway, 0.0, 1.0);
    color = vec4(vec3(1.0, 0.93, 0.8) * line, max(line, shadow));
#else
    vec3 paint = vec3(0.02, 0.024, 0.038);
    float under = plotFill(-point.y) * step(point.y, min(y, 1.0));
    paint = mix(paint, mix(p_Dark, p_Bright, clamp(point.y, 0.0, 1.0)), 0.3 * under);
    paint += vec3(0.025, 0.03, 0.045) * plotGrid(point * vec2(2.0, 1.0), 0.5, 1.0);
    paint += vec3(0.06, 0.07, 0.1) * plotLine(abs(point.y - 0.5) - 0.5, 1.0);
    color = vec4(mix(paint, vec3(1.0, 0.93, 0.8), clamp(1.6 - pixelsAway, 0.0, 1.0)), 1.0);
#endif
}
