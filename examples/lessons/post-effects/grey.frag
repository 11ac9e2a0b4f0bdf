#version 300 es
// An effect: it keeps each pixel's brightness, and drops its hue.
precision highp float;

in vec2 uv;
out vec4 color;

uniform sampler2D SceneColor;
uniform vec2 p_Span;  // [hidden]

void main() {
    vec3 light = texture(SceneColor, uv).rgb;

    // The eye is far more sensitive to green than to blue.
    float luminance = dot(light, vec3(0.2126, 0.7152, 0.0722));

    bool within = uv.x >= p_Span.x && uv.x < p_Span.y;
    color = vec4(within ? vec3(luminance) : light, 1.0);
}
