precision mediump float;
uniform float LightCount;
struct Lamp { vec3 Diffuse; };
uniform Lamp LightArray[4];
vec3 shine(int i) { return LightArray[i].Diffuse; }
void main(void) {
    gl_FragColor = vec4(0.0);
    for (int i = 0; i < int(LightCount); ++i) gl_FragColor.rgb += shine(i);
    if (LightCount == 2.0) return;
    gl_FragColor.r = 1.0;
}
