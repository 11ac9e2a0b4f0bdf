#version 300 es
// Phong's and Blinn's highlights, each cut into two flat tones.
precision highp float;
#include "scenery.glsl"

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

struct Light { vec3 WorldDirection, Diffuse, Specular; };
uniform Light LightArray[2];
uniform vec3 CameraWorldPosition;
uniform bool p_Blinn;      // [hidden]
uniform float p_Exponent;  // Exponent [1..300 step 1]
uniform bool p_Match;      // Blinn: four times the exponent
uniform bool p_GlossMap;   // Gloss map on the paving
uniform float p_Soft;      // Softness [0.05..0.9] [default 0.15]

// 0 well below the level and 1 well above it, with a soft edge between.
float above(float value, float level) {
    return value;  // Step 1
}

// A bright core in a dim halo.
float cartoon(float value) {
    float core = value;  // Step 2
    float halo = 0.0;  // Step 2
    return core;  // Step 3
}

float highlight(vec3 n, vec3 l, vec3 v) {
    if (dot(n, l) <= 0.0) return 0.0;  // The light is behind the surface.
    if (p_Blinn) {
        vec3 h = normalize(l + v);  // The normal that a mirror would need.
        return pow(max(dot(n, h), 0.0), p_Match ? 4.0 * p_Exponent : p_Exponent);
    }
    vec3 r = reflect(-l, n);  // Where a mirror would send the light.
    return pow(max(dot(r, v), 0.0), p_Exponent);
}

void main() {
    vec3 n = normalize(worldNormal);
    vec3 v = normalize(CameraWorldPosition - worldPosition);
    vec3 paint = paintAt(worldPosition);
    float gloss = p_GlossMap ? glossAt(worldPosition) : 1.0;

    vec3 light = paint * skyLight(n);
    for (int i = 0; i < 2; ++i) {
        vec3 l = -LightArray[i].WorldDirection;
        vec3 matte = paint * max(dot(n, l), 0.0) * LightArray[i].Diffuse;
        vec3 shine = gloss * cartoon(highlight(n, l, v)) * LightArray[i].Specular;
        light += (matte + shine) * lightShadow(i, worldPosition, n);
    }
    color = vec4(hazed(light, worldPosition), 1.0);
}
