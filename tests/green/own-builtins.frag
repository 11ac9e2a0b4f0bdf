#version 100
precision mediump float;
uniform mat3 WMatrixIT;
float round(float x) { return x + 0.25; }
mat3 inverse(mat3 m) { return m * 0.5; }
mat3 transpose(mat3 m) { return m; }
float tanh(float x) { return x; }
void main() { gl_FragColor = vec4(0.0, round(0.25) + tanh(inverse(transpose(WMatrixIT))[0][0]), 0.0, 1.0); }
