#version 300 es
// Reshapes a flat grid into a swallowtail, and waves it.
in vec3 SE_ModelPosition;
in vec2 SE_TexCoord0;

uniform mat4 WVPMatrix;
uniform mat3 WMatrixIT;     // Takes a normal from the model to the world.
uniform float Time;
uniform float v_Amplitude;  // Amplitude [0..0.5]
uniform float v_Frequency;  // Frequency [0..4]
uniform float v_Speed;      // Speed [0..2 step 0.1]
uniform float v_Notch;      // Notch [0..1] [default 0.6]
uniform float v_Taper;      // Taper [0..0.8] [default 0.4]
uniform float v_Droop;      // Droop [0..0.8] [default 0.3]

out vec2 uv;
out vec3 normal;

// Where the wind takes a point of the flat cloth. Its x and y run from -1 to 1.
vec3 wave(vec3 point) {
    float u = 0.5 + 0.5 * point.x;  // 0 at the pole, 1 at the free end.
    float angle = 6.2831853 * (v_Frequency * u - v_Speed * Time) + 1.2 * point.y;
    float push = v_Amplitude * u * sin(angle);

    vec3 cloth = point;
    cloth.x -= v_Notch * u * (1.0 - abs(point.y));  // Step 1
    cloth.y *= 1.0 - v_Taper * u;  // Step 2
    cloth.y -= v_Droop * u * u;  // Step 3
    return cloth + push * vec3(0.0, 0.3, 1.0);
}

void main() {
    vec3 here = wave(SE_ModelPosition);

    // Two tiny steps across the bent cloth show which way it slopes.
    vec3 along = wave(SE_ModelPosition + vec3(0.002, 0.0, 0.0)) - here;
    vec3 up = wave(SE_ModelPosition + vec3(0.0, 0.002, 0.0)) - here;
    normal = WMatrixIT * normalize(cross(along, up));

    uv = SE_TexCoord0;
    gl_Position = WVPMatrix * vec4(here, 1.0);
}
