#version 300 es
// A floor tile with a spiral shell on it, the shell's height, and a chequer. It writes display values.
precision highp float;

in vec2 uv;
out vec4 color;

uniform int p_Image;  // Image [shell | height | chequer]

const float turn = radians(360.0);
const float growth = 2.3;  // How much the shell widens in one turn.

// The colour at a point, and the height as the fourth number.
vec4 tile(vec2 point) {
    vec2 fromMiddle = abs(point - 0.5);
    float edge = max(fromMiddle.x, fromMiddle.y);
    vec3 cream = vec3(0.98, 0.95, 0.88);
    vec3 slate = vec3(0.2, 0.23, 0.3);
    vec3 ground = fract((point.x + point.y) * 24.0) < 0.25 ? vec3(0.48, 0.51, 0.56) : slate;
    if (edge > 0.455) ground = edge > 0.47 && edge < 0.49 ? cream : slate;

    vec2 spoke = point - vec2(0.55, 0.56);
    float radius = max(length(spoke), 1e-4);
    float angle = fract(atan(spoke.y, spoke.x) / turn + 0.04);
    float coil = log(radius / 0.49) / log(growth) - angle + 1.0;
    float whorl = ceil(coil);
    float across = coil - whorl + 1.0;
    float along = angle + whorl;  // In turns. The mouth is at 1.
    float mouth = 0.86 + 0.03 * sin(across * turn * 0.5);
    if (along > mouth) return vec4(ground, 0.0);

    float rib = 0.5 + 0.5 * cos(turn * (along * 22.0 - 0.8 * sin(across * turn * 0.5)));
    float bulge = sqrt(max(1.0 - (2.0 * across - 1.0) * (2.0 * across - 1.0), 0.0));
    vec3 colour = rib < 0.16 ? vec3(0.66, 0.56, 0.5) : cream;
    if (bulge < 0.42 || along > mouth - 0.006) colour = slate * 0.6;
    float size = pow(growth, along - 1.0);
    float lip = smoothstep(0.0, 0.04, mouth - along);
    return vec4(colour, pow(bulge, 1.5) * sqrt(size) * (0.88 + 0.12 * rib) * lip);
}

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 16; ++i) sum += tile(uv + (vec2(i % 4, i / 4) - 1.5) / 1024.0) / 16.0;
    vec2 square = floor(uv * 16.0);
    vec3 chequer = vec3(mod(square.x + square.y, 2.0));
    color = vec4(p_Image == 0 ? sum.rgb : p_Image == 1 ? sum.aaa : chequer, 1.0);
}
