#version 300 es
// Evaluates a BRDF hook for the lab, in the frame where t is +X and n is +Z.
precision highp float;
#include <sepia/brdf-hook.glsl>

// Two texels for each pixel: l, then v. If v has a w, it is instead one azimuth of an integral over all v.
uniform highp sampler2D p_s0SepiaQuestions;

// The bits of each channel go to a target of their own, since every device can draw bytes.
layout(location = 0) out vec4 red;
layout(location = 1) out vec4 green;
layout(location = 2) out vec4 blue;

vec4 bytesOf(float value) {
    return vec4(uvec4(floatBitsToUint(value)) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
}

// The integral of f (n.v), per radian, over the half vectors that lean along `around` and keep v above the horizon.
// The steps shrink towards the normal, where the sharpest lobes are.
vec3 reflectedAlong(vec3 l, vec2 around) {
    const int steps = 160;
    const float crowding = 3.5;
    float widest = 0.25 * sepiaPi + 0.5 * atan(dot(l.xy, around), l.z);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < steps; ++i) {
        float u = (float(i) + 0.5) / float(steps);
        float theta = widest * pow(u, crowding);
        // A GPU's sine of a small angle has few good digits.
        float sine = theta < 0.1 ? theta * (1.0 - theta * theta / 6.0) : sin(theta);
        vec3 h = vec3(around * sine, sqrt(1.0 - sine * sine));
        vec3 v = reflect(-l, h);
        if (v.z > 0.0) sum += hookedBrdf(l, v, mat3(1.0)) * v.z * 4.0 * dot(l, h) * sine * crowding * theta / u;
    }
    return sum / float(steps);
}

void main() {
    shaded = plainSurface();
    ivec2 first = ivec2(gl_FragCoord.xy) * ivec2(2, 1);
    vec3 l = texelFetch(p_s0SepiaQuestions, first, 0).xyz;
    vec4 v = texelFetch(p_s0SepiaQuestions, first + ivec2(1, 0), 0);
    vec3 answer = v.w > 0.0 ? reflectedAlong(l, v.xy) : hookedBrdf(l, v.xyz, mat3(1.0));
    red = bytesOf(answer.r);
    green = bytesOf(answer.g);
    blue = bytesOf(answer.b);
}
