precision mediump float;
struct layout { float smooth; };
uniform sampler2D p_Textures[2];
float centroid(float case) { return case; }
void main() {
    layout uint = layout(0.5);
    vec4 texture = texture2D(p_Textures[1], vec2(0.5));
    float sample = 0.25, filter = 0.25, se_Record = 1.0;
    gl_FragColor = texture * (centroid(uint.smooth) + sample + filter) * se_Record;
}
