#version 300 es
// Wraps three plates round the side of the shape "cylinder", and writes their normals in its model space.
precision highp float;
#include <sepia/normal-map.glsl>

uniform sampler2D p_s0Plate;

in vec2 uv;
out vec4 color;

void main() {
    float angle = 6.2831853 * (uv.x - 0.5);  // The seam is at the back.
    vec3 normal = vec3(sin(angle), 0.0, cos(angle));
    vec4 tangent = vec4(cos(angle), 0.0, -sin(angle), 1.0);
    vec3 mapped = unpackNormal(textureLod(p_s0Plate, uv * vec2(3.0, 1.0), 0.0));
    color = vec4(bentNormal(mapped, 1.0, normal, tangent) * 0.5 + 0.5, 1.0);
}
