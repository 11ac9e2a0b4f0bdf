#version 300 es
// Asks the shadow map whether anything stands between this point and the sun.
precision highp float;
#include <sepia/shadows.glsl>  // The matrix that the map was drawn with
#include "scenery.glsl"

in vec3 worldPosition, worldNormal;
out vec4 color;

uniform highp sampler2DArrayShadow SceneShadowMaps;
uniform vec3 Light0WorldDirection, Light0Diffuse;
uniform float p_Bias;      // Bias [0..20]
uniform int p_Filter;      // Filter radius [0..3 step 1]
uniform float p_Strength;  // Strength [0..1]

void main() {
    vec3 n = normalize(worldNormal), l = -Light0WorldDirection;
    float facing = max(dot(n, l), 0.0);

    // A tilted surface rises across the texels that we read, and would shadow itself.
    // So test a point a little nearer the sun: the steeper, the nearer.
    float texel = shadowSetting(0, 4).x;  // Its width in the world.
    float slope = length(cross(n, l)) / max(facing, 0.2);
    float bias = p_Bias * texel * float(p_Filter + 1) * (slope + 0.2);

    // As the sun sees it: xy is the place in the map, and z the depth.
    vec4 seen = shadowMatrix(0) * vec4(worldPosition + bias * l, 1.0);
    vec3 place = seen.xyz / seen.w;

    // A shadow sampler compares for us: 1 if our depth is no more than the stored one.
    float side = float(textureSize(SceneShadowMaps, 0).x), lit = 0.0;
    for (int y = -p_Filter; y <= p_Filter; ++y) {
        for (int x = -p_Filter; x <= p_Filter; ++x) {
            vec2 tap = place.xy + vec2(x, y) / side;
            lit += texture(SceneShadowMaps, vec4(tap, 0.0, place.z));
        }
    }
    lit /= float((2 * p_Filter + 1) * (2 * p_Filter + 1));
    if (place != clamp(place, 0.0, 1.0)) lit = 1.0;  // Beyond the map.

    // A shadow takes away the sun alone. The sky still shines into it.
    vec3 sun = Light0Diffuse * facing * mix(1.0, lit, p_Strength);
    color = vec4(paintAt(worldPosition) * (sun + skyLight(n)), 1.0);
}
