#version 300 es
// Scenery: the ground, and a graph of what becomes of each number on the ramps below it.
precision highp float;
#include <sepia/colour.glsl>
#include <sepia/plot.glsl>

in vec2 world;
out vec4 color;

uniform sampler2D p_s0Half;  // Byte 188, which reads 0.5 if it is decoded and 0.74 if not.

const vec2 corner = vec2(-1.4, -0.02);
const vec2 size = vec2(2.8, 0.9);
const vec3 cream = vec3(0.95, 0.88, 0.72);
const vec3 orange = vec3(0.95, 0.32, 0.08);
const vec3 teal = vec3(0.05, 0.6, 0.55);

void main() {
    bool encoding = texture(p_s0Half, vec2(0.5)).r < 0.6;
    vec2 point = (world - corner) / size;
    float sent = encoding ? linearToSrgb(point.xxx).x : point.x;
    float light = srgbToLinear(vec3(sent)).x;
    float match = encoding ? 0.5 : linearToSrgb(vec3(0.5)).x;
    float width = max(0.014 / perPixel(world.x), 1.5);

    vec3 graph = mix(vec3(0.018, 0.021, 0.033), vec3(0.04, 0.047, 0.07), plotGrid(point, 0.25, 1.0));
    graph += 0.05 * orange * plotFill(point.y - sent) * plotFill(light - point.y);
    graph += 0.08 * teal * point.y * plotFill(point.y - light);
    graph = mix(graph, cream, 0.5 * plotLine(point.y - 0.5, 1.0) * step(0.5, fract(point.x * 50.0)));
    graph = mix(graph, orange, plotLine(point.y - sent, width));
    graph = mix(graph, teal, plotLine(point.y - light, width));
    vec2 beyond = (abs(point - 0.5) - 0.5) * size;
    vec3 picture = mix(vec3(0.012, 0.014, 0.022), graph, plotFill(max(beyond.x, beyond.y)));

    // A marker from where the light is one half, down through the ramps.
    vec2 crossing = corner + size * vec2(match, 0.5);
    float between = step(-0.93, world.y) * step(world.y, crossing.y);
    picture = mix(picture, cream, plotLine(world.x - crossing.x, 1.5) * between);
    picture = mix(picture, cream, plotFill(distance(world, crossing) - 0.028));

    // The scenery looks the same either way.
    color = vec4(encoding ? picture : linearToSrgb(picture), 1.0);
}
