// Scenery: the plate's bumps, and what the scene tells each object.
#include <sepia/normal-map.glsl>

in vec3 worldPosition;
in vec3 worldNormal;
in vec4 worldTangent;
in vec2 uv;

uniform sampler2D p_s0Normal;
uniform vec2 p_Tiles;   // [hidden]
uniform float p_Bumps;  // [hidden]

// 1 for the slider that this object sweeps, and the value that it has there.
uniform vec3 p_Swept;  // [hidden]
uniform float p_Step;  // [hidden]

vec3 plateNormal(vec2 place) {
    return bentNormal(unpackNormal(texture(p_s0Normal, place)), p_Bumps, worldNormal, worldTangent);
}
