#version 300 es
// Marks the opening. Each fragment that survives writes 1 to the stencil buffer:
// scene.toml asks for that, since a shader cannot read or write the stencil itself.
precision highp float;

in vec2 uv;
out vec4 color;

uniform float Time;
uniform float p_Opening;  // Opening [0..1]

void main() {
    vec2 p = 2.0 * uv - 1.0;

    // A circle with a rippling edge. The ripples flatten as it reaches the stones.
    float angle = atan(p.y, p.x + 1e-6);
    float ripple = 0.3 * (1.0 - p_Opening) * sin(7.0 * angle + Time);
    float radius = p_Opening * (1.0 + ripple);

    // A discarded fragment writes nothing: no colour, no depth and no stencil.
    if (length(p) >= radius) discard;

    // The colour mask throws this away.
    color = vec4(1.0, 0.1, 0.6, 1.0);
}
