#version 300 es
// The pixel stage of an object that has no material of its own: Blinn-Phong under every light.
// Define TEXTURED to multiply the colour by p_s0Base, and CUTOFF to discard what has less alpha than p_Cutoff.
precision highp float;
#include <sepia/lights.glsl>

in vec3 worldPosition;
in vec3 worldNormal;
in vec4 vertexColor;
in vec2 uv;
out vec4 color;

struct Light {
    vec4 WorldPosition;
    vec3 WorldDirection;
    vec3 Ambient;
    vec3 Diffuse;
    vec3 Specular;
    vec4 SpotCutoff;
    vec4 Attenuation;
};
uniform Light LightArray[8];
uniform int LightCount;
uniform vec3 CameraWorldPosition;
uniform vec3 MaterialEmissive;
uniform vec3 MaterialAmbient;
uniform vec4 MaterialDiffuse;
uniform vec4 MaterialSpecular;
#ifdef TEXTURED
uniform sampler2D p_s0Base;
#endif
#ifdef CUTOFF
uniform float p_Cutoff;  // Alpha cut-off [0..1]
#endif

void main() {
    vec4 paint = vertexColor;
#ifdef TEXTURED
    paint *= texture(p_s0Base, uv);
#endif
#ifdef CUTOFF
    if (paint.a * MaterialDiffuse.a < p_Cutoff) discard;
#endif
    vec3 toEye = normalize(CameraWorldPosition - worldPosition);
    // Lines, points and flattened objects have no normal.
    vec3 normal = worldNormal == vec3(0.0) ? toEye : normalize(gl_FrontFacing ? worldNormal : -worldNormal);

    vec3 sum = MaterialEmissive;
    // A scene with no lights would be black, so the eye lights it.
    if (LightCount == 0) sum += max(dot(normal, toEye), 0.0) * MaterialDiffuse.rgb * paint.rgb;
    for (int i = 0; i < LightCount; ++i) {
        Light light = LightArray[i];
        vec3 toLight = towardsLight(light.WorldPosition, light.WorldDirection, worldPosition);
        float facing = dot(normal, toLight);
        vec3 reflected = light.Ambient * MaterialAmbient * paint.rgb;
        if (facing > 0.0) {
            float highlight = pow(max(dot(normal, normalize(toLight + toEye)), 1e-6), MaterialSpecular.w);
            reflected += facing * light.Diffuse * MaterialDiffuse.rgb * paint.rgb;
            reflected += highlight * light.Specular * MaterialSpecular.rgb;
        }
        sum += reflected * lightStrength(light.WorldPosition, light.WorldDirection, light.SpotCutoff,
                                         light.Attenuation, worldPosition);
    }
    color = vec4(sum, paint.a * MaterialDiffuse.a);
}
