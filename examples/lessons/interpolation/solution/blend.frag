#version 300 es
// Triangles within triangles, drawn from the corners' shares.
precision highp float;

in vec3 paint;  // With red, green and blue corners, these are the three shares.
out vec4 color;

uniform float p_Rings;  // Rings [1..6 step 1] [default 3]

void main() {
    // 0 on the edges, and 1 at the centroid.
    float depth = 3.0 * min(paint.r, min(paint.g, paint.b));  // Step 1

    // A wave between 1 and 0, which is 1 on the edges.
    float wave = 0.5 + 0.5 * cos(6.2831853 * p_Rings * depth);  // Step 2

    // The paint, dimmed by the square of the wave.
    color = vec4(paint * wave * wave, 1.0);  // Step 3
}
