#version 300 es
// A lighthouse and a boat, by day or by night. No flip or turn leaves it looking the same.
precision highp float;
precision highp int;
#include <sepia/colour.glsl>
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

uniform bool p_Night;

vec3 picture;

// One of two sRGB colours, written as 0xRRGGBB.
vec3 ink(int day, int night) {
    int code = p_Night ? night : day;
    return srgbToLinear(vec3(code >> 16, (code >> 8) & 255, code & 255) / 255.0);
}

// A shape is negative inside, and is near enough a distance for an edge one pixel soft.
void paint(float shape, vec3 colour, float opacity) {
    picture = mix(picture, colour, opacity * clamp(0.5 - shape / perPixel(uv.x), 0.0, 1.0));
}

void paint(float shape, vec3 colour) { paint(shape, colour, 1.0); }

float disc(vec2 centre, float radius) { return distance(uv, centre) - radius; }

float box(vec2 centre, vec2 reach) {
    vec2 beyond = abs(uv - centre) - reach;
    return max(beyond.x, beyond.y);
}

float dash(vec2 centre, float reach, float radius) {
    return length(vec2(max(abs(uv.x - centre.x) - reach, 0.0), uv.y - centre.y)) - radius;
}

float rightOf(vec2 from, vec2 to) {
    vec2 along = normalize(to - from);
    return dot(uv - from, vec2(along.y, -along.x));
}

// The corners go anticlockwise.
float triangle(vec2 a, vec2 b, vec2 c) { return max(rightOf(a, b), max(rightOf(b, c), rightOf(c, a))); }

void sky() {
    picture = ink(0x3d9ca8, 0x141a40);
    vec2 sun = vec2(0.72, 0.56);
    paint(disc(sun, 0.66), ink(0x74b9b2, 0x1a2250));
    paint(disc(sun, 0.52), ink(0xb4d3b8, 0x222b61));
    paint(disc(sun, 0.39), ink(0xf6e3b8, 0x2c3572));
    paint(disc(sun, 0.27), ink(0xfcc98a, 0x394283));
    if (p_Night) {
        for (int i = 1; i < 48; ++i) {
            vec2 star = fract(float(i) * vec2(0.7549, 0.5698) + 0.04 * sin(float(i * i)));
            if (distance(star, sun) > 0.2) paint(disc(star, 0.002 + 0.001 * float(i % 3)), ink(0, 0xfff2d0));
        }
        paint(max(disc(sun, 0.12), -disc(sun + vec2(-0.055, 0.03), 0.11)), ink(0, 0xfff2d0));
    } else {
        paint(disc(sun, 0.15), ink(0xf9822f, 0));
        vec3 cloud = ink(0xfffaf0, 0);
        paint(min(dash(vec2(0.76, 0.85), 0.12, 0.022), dash(vec2(0.72, 0.885), 0.05, 0.028)), cloud);
        paint(min(dash(vec2(0.51, 0.63), 0.07, 0.015), dash(vec2(0.53, 0.652), 0.025, 0.02)), cloud);
    }
}

void wave(float height, float count, float phase, vec3 colour) {
    paint(uv.y - height - 0.012 * sin(radians(360.0) * count * uv.x + phase), colour);
}

void lighthouse() {
    float x = 0.24;
    if (p_Night) paint(triangle(vec2(x, 0.775), vec2(1.3, 0.78), vec2(1.3, 1.02)), ink(0, 0xffd98a), 0.35);
    float tower = max(abs(uv.x - x) - mix(0.075, 0.043, (uv.y - 0.33) / 0.4), abs(uv.y - 0.52) - 0.21);
    vec3 dark = ink(0x27304a, 0x0b0e22);
    paint(tower, ink(0xfffaf0, 0xa9aed2));
    paint(max(tower, abs(mod(uv.y - 0.3 * uv.x, 0.14) - 0.07) - 0.033), ink(0xe0485c, 0x833a68));
    paint(max(tower, uv.x - x + 0.018), dark, 0.25);
    paint(box(vec2(x, 0.77), vec2(0.032, 0.04)), ink(0xffd36b, 0xffe9a0));
    paint(box(vec2(x, 0.77), vec2(0.003, 0.04)), dark);
    paint(box(vec2(x, 0.733), vec2(0.06, 0.009)), dark);
    paint(triangle(vec2(x - 0.052, 0.805), vec2(x + 0.052, 0.805), vec2(x, 0.865)), dark);
    paint(min(disc(vec2(0.22, 0.12), 0.25), disc(vec2(0.05, 0.15), 0.16)), ink(0x3b3f5e, 0x11142e));
    paint(disc(vec2(0.42, 0.12), 0.14), dark);
}

void boat() {
    paint(triangle(vec2(0.745, 0.245), vec2(0.88, 0.245), vec2(0.745, 0.49)), ink(0xfffaf0, 0xb9bede));
    paint(triangle(vec2(0.645, 0.245), vec2(0.733, 0.245), vec2(0.733, 0.44)), ink(0xe0485c, 0x9a4775));
    paint(max(disc(vec2(0.76, 0.31), 0.15), uv.y - 0.232), ink(0x27304a, 0x0b0e22));
}

void main() {
    sky();
    paint(uv.y - 0.37, ink(0x2aa5a5, 0x25477e));
    for (int i = 0; i < 3; ++i) {
        float row = float(i);
        paint(dash(vec2(0.69 - 0.02 * row, 0.352 - 0.026 * row), 0.13 - 0.02 * row, 0.005), ink(0xfcc98a, 0x8f9fd0));
    }
    wave(0.26, 5.0, 0.0, ink(0x1c8c96, 0x1d3a6d));
    lighthouse();
    boat();
    wave(0.18, 4.0, 2.0, ink(0x147382, 0x172f5c));
    wave(0.09, 3.0, 4.0, ink(0x0f586c, 0x11244a));
    color = vec4(picture, 1.0);
}
