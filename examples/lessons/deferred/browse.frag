#version 300 es
// Scenery: the G-buffer's images along the bottom, and one of them over the whole view.
precision highp float;
#include <sepia/depth.glsl>

in vec2 uv;
out vec4 color;

uniform highp sampler2D GBufferNormal, GBufferDiffuse, GBufferSpecular, GBufferEmission, GBufferDepth;
uniform vec2 ViewportSize;
uniform int p_Show;  // [hidden]

vec3 imageAt(int image, vec2 place) {
    ivec2 pixel = ivec2(clamp(place * ViewportSize, vec2(0.0), ViewportSize - 1.0));
    if (image == 2) return texelFetch(GBufferDiffuse, pixel, 0).rgb;
    if (image == 3) return texelFetch(GBufferSpecular, pixel, 0).rgb;
    if (image == 4) return texelFetch(GBufferEmission, pixel, 0).rgb;
    if (image == 1) {
        vec3 normal = texelFetch(GBufferNormal, pixel, 0).xyz * 0.5 + 0.5;
        return normal * normal;
    }
    return vec3(min(exp(2.0 - 0.42 * linearDepthAt(place, texelFetch(GBufferDepth, pixel, 0).r)), 1.0));
}

void main() {
    if (textureSize(GBufferNormal, 0).x == 1) discard;  // The forward paths have no buffers to show.
    if (p_Show != 0) {
        color = vec4(imageAt(p_Show, uv), 1.0);
        return;
    }
    if (uv.y > 0.2) discard;
    vec2 place = fract(5.0 * uv);
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; ++corner) {
        sum += imageAt(1 + int(5.0 * uv.x), place + 2.5 * (vec2(corner & 1, corner >> 1) - 0.5) / ViewportSize);
    }
    vec2 inside = (0.5 - abs(place - 0.5)) * ViewportSize / 5.0;
    color = vec4(min(inside.x, inside.y) < 2.0 ? vec3(0.004) : sum / 4.0, 1.0);
}
