#version 300 es
// The first draw keeps only what a lamp must know: which way we face, and how glossy we are.
precision highp float;

in vec3 worldNormal;
out vec4 normalAndGloss;

uniform vec4 MaterialSpecular;

void main() {
    // A float target holds negative numbers, and an exponent above 1, as they are.
    normalAndGloss = vec4(normalize(worldNormal), MaterialSpecular.w);
}
