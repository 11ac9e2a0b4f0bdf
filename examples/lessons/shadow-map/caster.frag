#version 300 es
// A caster has no colour to give. The depth test keeps what is nearest the sun.
precision highp float;

void main() {
}
