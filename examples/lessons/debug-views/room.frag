#version 300 es
// Scenery: a shelf and a wall, with a pool of light behind each vase and a patch of shade below it.
precision highp float;

in vec3 worldPosition, worldNormal;
out vec4 color;

uniform vec3 MaterialDiffuse;

void main() {
    vec3 p = worldPosition;
    p.x -= 1.6 * clamp(floor(p.x / 1.6) + 0.5, -2.5, 2.5);
    vec2 fromPool = vec2(p.x / 0.75, (p.y - 1.0) / 1.3);
    float wall = 0.4 + 0.9 * exp(-dot(fromPool, fromPool));
    float shelf = mix(0.2, 1.0, smoothstep(0.2, 0.8, length(p.xz))) * (0.8 + 0.25 * p.z);
    vec3 n = normalize(worldNormal);
    color = vec4(MaterialDiffuse * mix(p.z < -0.9 ? wall : 0.35, shelf, max(n.y, 0.0)), 1.0);
}
