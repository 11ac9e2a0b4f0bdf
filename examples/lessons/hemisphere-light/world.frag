#version 300 es
// Scenery: the sky and the ground that the colours stand for, with a smudge of shade under each sculpture.
precision highp float;
#include <sepia/plot.glsl>

in vec2 uv;
out vec4 color;

uniform mat4 VPMatrixI;
uniform vec2 ViewportSize;
uniform bool p_Constant;    // [hidden]
uniform vec3 p_Sky;         // [hidden]
uniform vec3 p_Ground;      // [hidden]
uniform bool p_UseHorizon;  // [hidden]
uniform vec3 p_Horizon;     // [hidden]

// Where each stands, and how wide it is.
const vec3 FEET[5] = vec3[5](vec3(0, 0, 0.95), vec3(-2.25, 0.3, 0.7), vec3(2.2, 0.4, 0.8), vec3(-1.15, 1.7, 0.3),
                             vec3(1.1, 1.6, 0.5));

vec3 unproject(float depth) {
    vec4 point = VPMatrixI * vec4(uv * 2.0 - 1.0, depth, 1.0);
    return point.xyz / point.w;
}

void main() {
    vec3 eye = unproject(-1.0);
    vec3 ray = normalize(unproject(0.9) - eye);
    vec2 spot = eye.xz + ray.xz * max(eye.y, 0.0) / max(-ray.y, 1e-3);

    vec3 ground = p_Ground;
    for (int i = 0; i < 5; ++i) {
        vec2 away = (spot - FEET[i].xy) / FEET[i].z;
        float spread = 1.0 + 0.6 * dot(away, away);
        ground *= 1.0 - 0.9 / (spread * spread);
    }
    vec3 sky = p_Sky;
    if (p_UseHorizon) {
        sky = mix(sky, p_Horizon, exp(-17.0 * abs(ray.y)));
        ground = mix(ground, p_Horizon, 0.5 * exp(-22.0 * abs(ray.y)));
    }
    // Dimmed away from the horizon, so that the sculptures stand out.
    vec3 world = mix(sky, ground, plotFill(ray.y)) * mix(ray.y > 0.0 ? 0.14 : 0.4, 0.65, exp(-10.0 * abs(ray.y)));

    // The inset has a frame.
    vec2 inside = min(uv, 1.0 - uv) * ViewportSize;
    color = vec4(p_Constant && min(inside.x, inside.y) < 1.5 ? vec3(0.9) : world, 1.0);
}
