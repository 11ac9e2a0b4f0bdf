#version 300 es
// Bare plaster, so that all the detail comes from the normal map.
precision highp float;

uniform sampler2D p_s0Normals;
uniform vec3 Light0WorldDirection;

in mat3 frame;
in vec2 uv;
out vec4 color;

const vec3 SUNLIGHT = vec3(1.05, 0.74, 0.42);
const vec3 SKYLIGHT = vec3(0.05, 0.1, 0.19);

void main() {
    vec3 mapped = texture(p_s0Normals, uv).rgb * 2.0 - 1.0;
    vec3 normal = normalize(frame * mapped);

    float sun = max(dot(normal, -Light0WorldDirection), 0.0);
    float sky = 0.6 + 0.4 * dot(normal, vec3(0.8, 0.6, 0.0));
    color = vec4(SUNLIGHT * sun + SKYLIGHT * sky, 1.0);
}
