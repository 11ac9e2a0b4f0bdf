#version 300 es
// The point as a dot, the direction as an arrow from the origin, and dashes for the gap between.
precision highp float;
#include <sepia/plot.glsl>

in vec2 place;
flat in vec2 point;
flat in vec2 direction;
out vec4 color;

// How far this pixel is along the line from `tail` to `tip`, and how far to one side of it.
vec2 beside(vec2 tail, vec2 tip) {
    vec2 along = (tip - tail) / max(distance(tail, tip), 1e-6);
    vec2 offset = place - tail;
    return vec2(dot(offset, along), length(offset - along * dot(offset, along)));
}

void paint(vec3 colour, float outside) {
    color = mix(color, vec4(colour, 1.0), clamp(0.5 - outside / perPixel(place.x), 0.0, 1.0));
}

void main() {
    color = vec4(0.0);
    vec2 p = beside(direction, point);
    float dash = (abs(fract(p.x / 0.14) - 0.5) - 0.27) * 0.14;
    paint(vec3(0.45), max(max(p.y - 0.008, dash), max(-p.x, p.x - distance(direction, point))));

    p = beside(vec2(0.0), direction);
    float toTip = length(direction) - p.x;
    float shaft = max(p.y - 0.028, max(-p.x, 0.2 - toTip));
    float head = max(0.93 * p.y - 0.37 * toTip, max(toTip - 0.28, -p.x));
    paint(vec3(0.9, 0.16, 0.3), min(min(shaft, head), length(place) - 0.05));

    paint(vec3(0.012, 0.014, 0.022), distance(place, point) - 0.11);
    paint(vec3(1.0, 0.72, 0.1), distance(place, point) - 0.085);
}
