#version 300 es
// Scenery: one harmonic, as a ball whose radius in each direction is the size of its value.
in vec3 SE_ModelPosition;

uniform mat4 WVPMatrix;
uniform mat3 WMatrix;
uniform float v_Term;  // [hidden]

out vec3 normal;
out float value;
flat out float term;

float harmonic(vec3 d) {
    d = normalize(d);
    float values[9] = float[9](0.282095, 0.488603 * d.y, 0.488603 * d.z, 0.488603 * d.x, 1.092548 * d.x * d.y,
                               1.092548 * d.y * d.z, 0.315392 * (3.0 * d.z * d.z - 1.0), 1.092548 * d.x * d.z,
                               0.546274 * (d.x * d.x - d.y * d.y));
    return values[int(v_Term)];
}

void main() {
    vec3 d = normalize(SE_ModelPosition);
    term = v_Term;
    value = harmonic(d);
    vec2 nudge = vec2(0.01, 0.0);
    vec3 slope = (vec3(harmonic(d + nudge.xyy), harmonic(d + nudge.yxy), harmonic(d + nudge.yyx)) - value) / nudge.x;
    normal = WMatrix * (value * d - slope);
    gl_Position = WVPMatrix * vec4(d * abs(value), 1.0);
}
