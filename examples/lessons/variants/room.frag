#version 300 es
// Scenery: a wall with two pools of light, and wooden shelves.
precision highp float;

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

uniform vec3 MaterialDiffuse;

void main() {
    vec2 offset = vec2(abs(worldPosition.x) - 1.45, 0.8 * (worldPosition.y - 1.0));
    float pools = exp(-0.8 * dot(offset, offset));
    float shadow = step(worldPosition.y, -0.095) * smoothstep(-0.8, -0.1, worldPosition.y);
    float underShelf = 1.0 - 0.7 * shadow * (1.0 - smoothstep(2.7, 3.2, abs(worldPosition.x)));
    float top = 1.0 + 1.2 * max(normalize(worldNormal).y, 0.0);
    color = vec4(MaterialDiffuse * (vec3(0.3, 0.33, 0.42) + vec3(2.0, 1.45, 0.9) * pools) * underShelf * top, 1.0);
}
