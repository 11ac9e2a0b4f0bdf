#version 300 es
// A slide that turns in its holder, behind a round opening with a soft edge.
precision highp float;
#include "room.glsl"

uniform sampler2D p_s0Slide;
uniform vec3 ProjectorWorldPosition;
uniform float ProjectorMask;  // 0 on an object that has opted out, else 1.
uniform int p_Show;           // Cast [the slide | its UVs]
uniform bool p_Frame;         // Keep inside the frame
uniform float p_Turn;         // Turn the slide [-180..180] [default 25]
uniform float p_Soft;         // Soft edge [0.01..0.5] [default 0.1]

in vec4 projected;
in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

void main() {
    // This point's place in the projector's picture, measured from the middle.
    vec2 offset = projected.xy / projected.w - 0.5;

    // Where to read the turned slide.
    float c = cos(radians(p_Turn)), s = sin(radians(p_Turn));
    vec2 uv = 0.5 + vec2(c * offset.x + s * offset.y, c * offset.y - s * offset.x);  // Step 1

    // How much light the opening lets by.
    float iris = 1.0 - smoothstep(0.5 - p_Soft, 0.5, length(offset));  // Step 2

    // Given: the slide's light on this surface.
    vec3 slide = p_Show == 0 ? texture(p_s0Slide, uv).rgb : vec3(uv, 0.0);
    if (p_Frame) slide *= iris;
    vec3 normal = normalize(worldNormal);
    float facing = max(dot(normal, normalize(ProjectorWorldPosition - worldPosition)), 0.0);
    vec3 beam = projected.w > 0.0 ? slide * facing * ProjectorMask : vec3(0.0);
    color = vec4(room(beam, worldPosition, normal), 1.0);
}
