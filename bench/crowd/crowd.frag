#version 300 es
precision highp float;

in vec3 position;
in vec3 normal;
out vec4 color;

struct Light {
    vec3 WorldPosition;
    vec3 Diffuse;
};
uniform Light LightArray[4];
uniform vec3 CameraWorldPosition;
uniform vec3 MaterialDiffuse;
uniform vec4 MaterialSpecular;
uniform float p_Gain;

void main() {
    vec3 n = normalize(normal);
    vec3 toEye = normalize(CameraWorldPosition - position);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec3 toLight = normalize(LightArray[i].WorldPosition - position);
        float highlight = pow(max(dot(n, normalize(toLight + toEye)), 1e-6), MaterialSpecular.w);
        sum += LightArray[i].Diffuse * max(dot(n, toLight), 0.0) * (MaterialDiffuse + highlight * MaterialSpecular.rgb);
    }
    color = vec4(sum * p_Gain, 1.0);
}
