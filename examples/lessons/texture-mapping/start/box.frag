#version 300 es
// Floods the foot of each face with water that mirrors the image above it.
precision highp float;

in vec2 uv;
in float shade;
out vec4 color;

uniform sampler2D p_s0Day;
uniform sampler2D p_s1Night;

uniform float p_Tiles;  // Tiles [0.05..4]
uniform vec2 p_Offset;  // Offset [-1..1]
uniform bool p_FlipV;   // Flip V
uniform float p_Mix;    // Day to night [0..1]
uniform float p_Level;  // Water level [0..0.6] [default 0.4]

void main() {
    vec2 place = uv;
    vec3 tint = vec3(1.0);
    float depth = p_Level - uv.y;
    if (depth > 0.0) {
        place.y = uv.y;  // Step 1
        place.x += 0.0;  // Step 2
        tint = vec3(1.0);  // Step 3
    }

    if (p_FlipV) place.y = 1.0 - place.y;
    place = place * p_Tiles + p_Offset;

    vec3 day = texture(p_s0Day, place).rgb;
    vec3 night = texture(p_s1Night, place).rgb;
    color = vec4(mix(day, night, p_Mix) * tint * shade, 1.0);
}
