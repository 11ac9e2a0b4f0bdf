#version 300 es
// A first declarator with no name, parameters with none, and an overload of a built-in function.
precision highp float;
out vec4 color;
float , one = 1.0;
float second(float, float kept, vec2[2]) { return kept; }
float max(float a, float b, float c) { return max(a, max(b, c)); }
void main() {
    color = vec4(0, max(0.0, second(0.0, one, vec2[2](vec2(0), vec2(0))), 0.5), 0, 1);
}
