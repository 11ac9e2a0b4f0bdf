#version 300 es
// Graph paper, and a ghost of the boat as it was before the transform.
precision highp float;
#include <sepia/plot.glsl>
#include "boat.glsl"

in vec2 place;
out vec4 color;

void main() {
    vec2 p = place;
    float lines = max(0.035 * plotGrid(p, 0.25, 1.0), 0.13 * plotGrid(p, 1.0, 1.0));
    lines = max(lines, 0.45 * max(plotLine(p.x, 1.5), plotLine(p.y, 1.5)));
    float boat = min(min(hull(p), mast(p)), min(mainsail(p), foresail(p)));
    float ghost = max(0.16 * plotFill(boat), plotLine(boat, 1.3));
    ghost = max(ghost, 0.35 * plotLine(card(p), 1.3));
    color = vec4(0.2, 0.26, 0.38, max(lines, ghost));
}
