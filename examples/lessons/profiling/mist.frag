#version 300 es
// Runs for each pixel of each of four layers. Its loop is work that only the GPU feels.
precision highp float;

in vec3 worldPosition;
out vec4 color;

uniform float Time;
uniform int p_Waves;  // Waves in the mist [1..200 step 1] [default 5]

void main() {
    vec2 p = 0.7 * worldPosition.xz + 23.0 * worldPosition.y;
    float density = 0.0;
    for (int i = 1; i <= p_Waves; ++i) {
        float k = float(i);
        p = mat2(-0.74, 0.67, -0.67, -0.74) * p;
        density += sin(k * p.x + 1.5 * sin(p.y) + 0.3 * Time) / k;
    }
    float far = smoothstep(8.0, 29.0, length(worldPosition.xz));
    // The higher layers catch more of the sun.
    vec3 tint = mix(vec3(0.06, 0.1, 0.36), vec3(0.75, 0.52, 0.56), clamp(0.33 + 1.6 * worldPosition.y, 0.0, 1.0));
    color = vec4(tint, 0.7 * smoothstep(-0.9, 1.3, density) * (1.0 - far));
}
