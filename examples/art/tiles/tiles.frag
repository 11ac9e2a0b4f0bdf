#version 300 es
// Four glazed tiles that repeat without a seam. From the repository's root:
//   sepia render examples/art/tiles -o examples/hello/tiles.png --size 256x256
precision highp float;

uniform vec2 ViewportSize;

out vec4 color;

const vec3 CREAM = vec3(0.86, 0.8, 0.66);
const vec3 COBALT = vec3(0.012, 0.05, 0.25);
const vec3 TEAL = vec3(0.015, 0.36, 0.38);
const vec3 OCHRE = vec3(0.9, 0.42, 0.05);
const vec3 RUST = vec3(0.6, 0.09, 0.03);
const vec3 GROUT = vec3(0.2, 0.17, 0.14);

// 1 where `away` is negative, fading over a pixel or so. A tile is 2 units wide.
float inside(float away) {
    return clamp(0.5 - away * ViewportSize.x / 5.0, 0.0, 1.0);
}

// Glaze runs thin at the edge of a patch, and pools just within it.
vec3 glaze(vec3 below, vec3 paint, float away) {
    return mix(below, paint * (1.15 - 0.5 * exp(min(away, 0.0) * 22.0)), inside(away));
}

// The two functions below take a point folded into one eighth of the tile: 0 <= y <= x.
float star(vec2 point, float size) {
    return min(point.x, 0.7071 * (point.x + point.y)) - size;
}

float petal(vec2 point, float middle, float reach, float width) {
    float radius = 0.5 * (reach * reach / width + width);
    return length(vec2(point.x - middle, abs(point.y) + radius - width)) - radius;
}

vec2 turned(vec2 point) {
    return 0.7071 * vec2(point.x + point.y, point.x - point.y);
}

void main() {
    vec2 tile = abs(fract(2.0 * gl_FragCoord.xy / ViewportSize) * 2.0 - 1.0);
    vec2 point = vec2(max(tile.x, tile.y), min(tile.x, tile.y));
    vec2 corner = 1.0 - point.yx;

    vec3 paint = glaze(CREAM, TEAL, 0.7 - star(point, 0.0));
    paint = glaze(paint, COBALT, star(point, 0.62));
    paint = glaze(paint, CREAM, petal(point, 0.35, 0.21, 0.075));
    paint = glaze(paint, OCHRE, petal(turned(point), 0.35, 0.21, 0.075));
    paint = glaze(paint, CREAM, length(point) - 0.12);
    paint = glaze(paint, RUST, length(point) - 0.085);

    // Four corners meet to make a second, smaller flower.
    paint = glaze(paint, CREAM, length(corner) - 0.37);
    paint = glaze(paint, RUST, length(corner) - 0.32);
    paint = glaze(paint, OCHRE, petal(turned(corner), 0.17, 0.13, 0.06));

    // The tile's rounded shoulder, and the joint.
    float edge = length(max(tile - 0.92, 0.0)) - 0.06;
    paint *= 1.0 - 0.4 * smoothstep(-0.05, 0.0, edge);
    color = vec4(mix(GROUT, paint, inside(edge)), 1.0);
}
