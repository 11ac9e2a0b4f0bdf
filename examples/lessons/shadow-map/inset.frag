#version 300 es
// Scenery: the part of the shadow map that holds the dial, turned upright. Nearer the sun is brighter.
precision highp float;
#include <sepia/plot.glsl>
#include <sepia/shadows.glsl>

in vec2 uv;
out vec4 color;

uniform highp sampler2DArray SceneShadowDepths;
uniform vec3 Light0WorldDirection;

void main() {
    vec3 ahead = Light0WorldDirection;
    vec3 right = normalize(cross(ahead, vec3(0.0, 1.0, 1e-4)));
    vec3 point = vec3(0.0, 0.4, 0.0) + 9.4 * ((uv.x - 0.5) * right + (uv.y - 0.5) * cross(right, ahead));
    vec3 place = (shadowMatrix(0) * vec4(point, 1.0)).xyz;
    float stored = texture(SceneShadowDepths, vec3(place.xy, 0.0)).r;
    float beyond = (stored - place.z) / (shadowMatrix(0) * vec4(ahead, 0.0)).z;
    float nearness = place == clamp(place, 0.0, 1.0) ? clamp(0.52 - beyond / 9.0, 0.0, 1.0) : 0.0;

    vec2 edge = abs(uv - 0.5);
    float frame = plotLine(max(edge.x, edge.y) - 0.5, 3.0);
    color = vec4(mix(vec3(0.008, 0.01, 0.018) + nearness * nearness * nearness, vec3(0.9), frame), 1.0);
}
