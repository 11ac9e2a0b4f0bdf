#version 300 es
// Paints a boat on a see-through card, with a grid that shows how the card is stretched.
precision highp float;
#include <sepia/plot.glsl>
#include "boat.glsl"

in vec2 place;
out vec4 color;

void paint(vec3 colour, float cover) {
    color = mix(color, vec4(colour, 1.0), cover);
}

void main() {
    vec2 p = place;
    color = vec4(0.0);
    paint(vec3(0.01, 0.06, 0.075), 0.6 * plotFill(card(p)));
    paint(vec3(0.04, 0.62, 0.56), 0.13 * plotGrid(p, 0.25, 1.0) * plotFill(card(p)));
    paint(vec3(0.04, 0.62, 0.56), 0.8 * plotLine(card(p), 1.5));

    vec3 cream = vec3(0.95, 0.85, 0.62);
    vec3 orange = vec3(0.95, 0.32, 0.06);
    paint(vec3(0.5, 0.36, 0.22), plotFill(mast(p)));
    paint(cream * (0.95 + 0.3 * p.x), plotFill(mainsail(p)));
    paint(orange, plotFill(max(mainsail(p), abs(abs(p.y - 0.62) - 0.11) - 0.055)));
    paint(mix(orange, vec3(1.0, 0.55, 0.14), 0.6 * p.y), plotFill(foresail(p)));
    paint(vec3(0.04, 0.55, 0.5) * (1.0 + 1.5 * p.y), plotFill(hull(p)));
    for (int i = 0; i < 3; ++i)
        paint(cream, plotFill(disc(p, vec2(0.25 * float(i), -0.16), 0.045)));
}
