#version 300 es
// Rounded cobbles, bedded in earth and moss.
precision highp float;
#include "../maps.glsl"

const float COUNT = 6.0;

vec2 stoneCentre(vec2 cell) {
    return cell + 0.5 + (randomAt(cell, COUNT).xy - 0.5) * 0.55 + vec2(0.35 * mod(cell.y, 2.0) - 0.17, 0.0);
}

// The nearest stone's cell, and how far inside that stone the place is. A soft minimum rounds its corners.
vec3 stoneAt(vec2 place) {
    vec2 point = (place + 0.012 * noise(place, 12.0).xy + 0.003 * noise(place, 40.0).xy) * COUNT;
    vec2 own = floor(point);
    for (int i = 0; i < 25; ++i) {
        vec2 cell = floor(point) + vec2(i % 5 - 2, i / 5 - 2);
        if (distance(point, stoneCentre(cell)) < distance(point, stoneCentre(own))) own = cell;
    }
    float sum = 0.0;
    for (int i = 0; i < 25; ++i) {
        if (i == 12) continue;
        vec2 other = stoneCentre(own + vec2(i % 5 - 2, i / 5 - 2));
        sum += exp(-16.0 * dot(0.5 * (other + stoneCentre(own)) - point, normalize(other - stoneCentre(own))));
    }
    return vec3(own, -log(sum) / 16.0 - 0.025);
}

float heightAt(vec2 place) {
    vec3 stone = stoneAt(place);
    float dome = (1.0 - exp(-max(stone.z, 0.0) * 7.0)) * (0.019 + 0.008 * randomAt(stone.xy, COUNT).z);
    float grain = 0.004 * noise(place, 20.0).z + 0.0011 * noise(place, 56.0).z + 0.0003 * noise(place, 128.0).z;
    return dome + grain + 0.001 * noise(place, 96.0).x * (1.0 - smoothstep(-0.01, 0.02, stone.z));
}

vec3 colourAt(vec2 place) {
    vec3 stone = stoneAt(place);
    vec3 luck = randomAt(mod(stone.xy, COUNT) + 3.0, 17.0);
    vec3 rock = mix(vec3(0.33, 0.35, 0.39), vec3(0.55, 0.4, 0.28), luck.x * luck.x) * (0.7 + 0.6 * luck.y);
    rock *= 1.0 + 0.35 * noise(place, 24.0).x + 0.25 * noise(place, 72.0).y + 0.3 * noise(place, 256.0).z;
    vec3 earth = mix(vec3(0.09, 0.07, 0.05), vec3(0.07, 0.12, 0.03), smoothstep(-0.1, 0.25, noise(place, 5.0).x));
    return mix(earth * (1.0 + noise(place, 160.0).x), rock * (0.7 + 0.3 * smoothstep(0.0, 0.14, stone.z)), smoothstep(-0.012, 0.02, stone.z));
}

// Feet polish the crowns of the stones.
float glossAt(vec2 place) {
    return smoothstep(0.0, 0.2, stoneAt(place).z) * (0.75 + 0.4 * noise(place, 16.0).y);
}
