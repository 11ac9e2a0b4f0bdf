#extension GL_OES_standard_derivatives : enable
#extension GL_EXT_shader_texture_lod : require
#extension GL_EXT_frag_depth : enable
#extension GL_EXT_draw_buffers : enable
precision highp float;
uniform sampler2D p_Textures[2];
varying vec2 uv;
void main() {
#if __VERSION__ == 100 && defined(GL_OES_standard_derivatives) && defined(GL_EXT_frag_depth) && defined(GL_FRAGMENT_PRECISION_HIGH)
    gl_FragDepthEXT = 0.5;
    gl_FragData[0] = texture2DLodEXT(p_Textures[1], uv, 0.0) * sign(dFdx(uv.x)) * sign(fwidth(uv.y));
#endif
}
