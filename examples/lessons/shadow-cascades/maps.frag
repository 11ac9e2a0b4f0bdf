#version 300 es
// Scenery: the layers of the depth array. The higher a caster stands above the ground, the brighter it is.
precision highp float;
#include <sepia/plot.glsl>
#include <sepia/shadows.glsl>
#include "tints.glsl"

in vec2 cell;
out vec4 color;

uniform highp sampler2DArray SceneShadowDepths;
uniform vec4 Light0Extras;

void main() {
    int cascade = min(int(cell.x), 3);
    vec2 place = (cell - vec2(cascade, 0.0) - 0.5) / 0.92 + 0.5;
    float pixel = perPixel(cell.x) / 0.92;
    float edge = (max(abs(place.x - 0.5), abs(place.y - 0.5)) - 0.5) / pixel;
    if (cascade >= int(Light0Extras.z)) discard;

    mat4 toWorld = inverse(shadowMatrix(cascade));
    float shade = 0.0;
    for (int corner = 0; corner < 4; ++corner) {
        vec2 tap = place + 0.5 * pixel * (vec2(corner & 1, corner >> 1) - 0.5);
        float depth = textureLod(SceneShadowDepths, vec3(tap, cascade), 0.0).r;
        float height = (toWorld * vec4(tap, depth, 1.0)).y;
        shade += 0.25 * (depth == 1.0 ? 0.03 : clamp(0.15 + 0.25 * height, 0.0, 1.0));
    }
    color = vec4(tintOf(cascade) * mix(shade, 1.0, clamp(edge + 1.0, 0.0, 1.0)), clamp(1.5 - edge, 0.0, 1.0));
}
