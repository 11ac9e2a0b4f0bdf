precision mediump float;
uniform float p_One;
uniform vec3 MaterialDiffuse;
uniform mat4 WMatrix;
float part = p_One * 0.5, whole = part * 2.0 * WMatrix[0][0];
const float zero = 0.0;
vec3 paint = MaterialDiffuse * whole + zero;
void main() { gl_FragColor = vec4(paint, 1.0); }
