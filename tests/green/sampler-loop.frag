precision mediump float;
uniform sampler2D p_Textures[2];
vec4 read(sampler2D image) { return texture2D(image, vec2(0.5)); }
void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 2; i++) sum += float(i) * 0.5 * (texture2D(p_Textures[i], vec2(0.5)) + read(p_Textures[1 - (1 - i)]));
    gl_FragColor = sum;
}
