#version 300 es
// Reads a normal from a map, and takes it into world space by one of two routes.
precision highp float;
#include <sepia/colour.glsl>
#include "light.glsl"

uniform sampler2D p_s0Paint;
uniform sampler2D p_s1Normals;
uniform mat3 WMatrixIT;
uniform bool p_Bumps;  // Use the maps
uniform int p_Show;    // Show [lit | map colours | world normals]

in vec3 worldPosition;
in vec3 worldNormal;
in vec4 worldTangent;
in vec2 uv;
out vec4 color;

void main() {
    vec2 tiled = uv * vec2(3.0, 1.0);  // Three plates go round.

#ifdef OBJECT_SPACE
    // The texel is a normal in model space, so it suits one place on one shape.
    vec3 texel = texture(p_s1Normals, uv).rgb;
    mat3 toWorld = WMatrixIT;
#else
    // The texel is measured from the surface: x along u, y along v, and z straight out.
    vec3 texel = texture(p_s1Normals, tiled).rgb;
    vec3 bitangent = cross(worldNormal, worldTangent.xyz) * worldTangent.w;
    mat3 toWorld = mat3(worldTangent.xyz, bitangent, worldNormal);
#endif

    vec3 mapped = texel * 2.0 - 1.0;  // From colours, 0 to 1, to directions, -1 to 1.
    vec3 normal = normalize(p_Bumps ? toWorld * mapped : worldNormal);

    vec3 lit = light(texture(p_s0Paint, tiled).rgb, worldPosition, normal);
    vec3 data = p_Show == 1 ? texel : normal * 0.5 + 0.5;
    color = vec4(p_Show == 0 ? lit : srgbToLinear(data), 1.0);
}
