#version 300 es
precision highp float;
#pragma multi_compile PLAIN TINTED
in vec2 uv;
out vec4 color;
uniform sampler2D p_s0Base;
uniform vec3 p_Tint;
void main() {
    color = vec4(texture(p_s0Base, uv).rgb, 0.8);
#ifdef TINTED
    color.rgb *= p_Tint * GAIN;
#endif
}
