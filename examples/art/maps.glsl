// What the texture sets share: noise that tiles, and a main that writes one map of a surface.
// The includer defines heightAt, colourAt and glossAt, for UVs that repeat from 0 to 1. Heights are in UV units.
#include <sepia/colour.glsl>
precision highp int;

in vec2 uv;
out vec4 color;

uniform int p_Map;  // Map [colour | normal | gloss]
uniform vec4 ViewportSize;

float heightAt(vec2 place);
vec3 colourAt(vec2 place);
float glossAt(vec2 place);

// Three numbers from 0 to 1 for each cell. Integer arithmetic gives the same on every device.
vec3 randomAt(vec2 cell, float period) {
    uvec2 whole = uvec2(mod(cell, period) + 0.5);
    uint seed = whole.x * 1597334673u ^ whole.y * 3812015801u ^ uint(period) * 2798796415u;
    seed = (seed ^ seed >> 15) * 2246822519u;
    return vec3((seed ^ seed >> 13) * uvec3(3266489917u, 668265263u, 374761393u) >> 8) / 16777216.0;
}

vec3 noise(vec2 place, float period) {
    vec2 cell = floor(place * period);
    vec2 share = smoothstep(0.0, 1.0, place * period - cell);
    return mix(mix(randomAt(cell, period), randomAt(cell + vec2(1.0, 0.0), period), share.x),
               mix(randomAt(cell + vec2(0.0, 1.0), period), randomAt(cell + 1.0, period), share.x), share.y) - 0.5;
}

void main() {
    vec2 across = vec2(ViewportSize.z, 0.0);
    vec2 slope = vec2(heightAt(uv + across) - heightAt(uv - across), heightAt(uv + across.yx) - heightAt(uv - across.yx));
    vec3 normal = normalize(vec3(-slope, 2.0 * across.x));
    color = vec4(p_Map == 0 ? linearToSrgb(colourAt(uv)) : p_Map == 1 ? normal * 0.5 + 0.5 : vec3(glossAt(uv)), 1.0);
}
