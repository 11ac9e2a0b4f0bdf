#version 300 es
// Dark seas and bright craters on a ball, seen from afar. It is albedo alone, with no shading.
precision highp float;
precision highp int;

in vec2 uv;
out vec4 color;

vec3 randomAt(vec3 cell) {
    uvec3 whole = uvec3(cell + 1000.5);
    uint seed = whole.x * 1597334673u ^ whole.y * 3812015801u ^ whole.z * 2798796415u;
    seed = (seed ^ seed >> 15) * 2246822519u;
    return vec3((seed ^ seed >> 13) * uvec3(3266489917u, 668265263u, 374761393u) >> 8) / 16777216.0;
}

float noise(vec3 point) {
    vec3 share = smoothstep(0.0, 1.0, fract(point));
    float sum = 0.0;
    for (int i = 0; i < 8; ++i) {
        vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2);
        vec3 weight = mix(1.0 - share, share, corner);
        sum += weight.x * weight.y * weight.z * randomAt(floor(point) + corner).x;
    }
    return sum - 0.5;
}

float clouds(vec3 point) {
    float sum = 0.0;
    for (float scale = 1.0; scale < 40.0; scale *= 2.03) sum += noise(point * scale + scale) / pow(scale, 0.85);
    return sum;
}

void main() {
    vec2 disc = 2.0 * uv - 1.0;
    vec3 point = normalize(vec3(disc, sqrt(max(1.0 - dot(disc, disc), 0.0))));

    // The seas keep away from the outline, where the lesson's shading has to be seen.
    float sea = smoothstep(0.0, 0.24, clouds(2.3 * point + 7.0) + 0.7 * point.z - 0.48);
    float albedo = mix(0.9, 0.56, sea) + 0.13 * clouds(9.0 * point);
    for (int i = 0; i < 260; ++i) {
        vec3 centre = normalize(randomAt(vec3(i, 3, 5)) - 0.5);
        float size = 0.015 + 0.08 * pow(randomAt(vec3(i, 9, 1)).x, 5.0);
        float reach = distance(point, centre) / size;
        albedo += 0.13 * exp(-14.0 * (reach - 1.0) * (reach - 1.0)) - 0.13 * (1.0 - smoothstep(0.5, 0.95, reach));
    }
    color = vec4(vec3(albedo), 1.0);
}
