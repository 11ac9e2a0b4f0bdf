#version 300 es
// Blinn-Phong in model space: the engine brings the camera and the lights to the object.
precision highp float;
#include <sepia/lights.glsl>

in vec3 position;
in vec3 normal;
in vec2 uv;
out vec4 color;

struct Light {
    vec4 ModelPosition;
    vec3 ModelDirection;
    vec3 Ambient;
    vec3 Diffuse;
};
uniform Light LightArray[2];
uniform vec3 CameraModelPosition;
uniform vec3 MaterialAmbient;
uniform vec4 MaterialSpecular;
uniform sampler2D p_s0Base;

void main() {
    vec3 paint = texture(p_s0Base, uv).rgb;
    vec3 n = normalize(normal);
    vec3 toEye = normalize(CameraModelPosition - position);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 2; ++i) {
        vec3 toLight = towardsLight(LightArray[i].ModelPosition, LightArray[i].ModelDirection, position);
        float highlight = pow(max(dot(n, normalize(toLight + toEye)), 1e-6), MaterialSpecular.w);
        sum += LightArray[i].Ambient * MaterialAmbient * paint;
        sum += LightArray[i].Diffuse * max(dot(n, toLight), 0.0) * (paint + highlight * MaterialSpecular.rgb);
    }
    color = vec4(sum, 1.0);
}
