#version 300 es
// Scenery: ribbed paper, brightest where the flame is behind it.
precision highp float;

uniform vec3 CameraWorldPosition;

in vec3 worldPosition;
in vec3 worldNormal;
in vec2 uv;
out vec4 color;

void main() {
    float facing = max(dot(normalize(worldNormal), normalize(CameraWorldPosition - worldPosition)), 0.0);
    vec3 glow = mix(vec3(0.9, 0.17, 0.02), vec3(1.6, 1.05, 0.42), facing * facing * facing);
    color = vec4(glow * (0.87 + 0.13 * cos(75.0 * uv.y)), 1.0);
}
