#version 300 es
// Two see-through layers, veins over a petal, joined into one source colour.
precision highp float;

in vec2 place;  // x is -1 to 1 across the petal, and y is 0 to 1 along it.
out vec4 color;

uniform vec3 p_Colour;
uniform float p_Alpha;       // Source alpha [0..1]
uniform bool p_Premultiply;  // Premultiply in the shader
uniform float p_Veins;       // Veins' alpha [0..1] [default 0.8]

const vec3 CREAM = vec3(1.0, 0.9, 0.75);

void main() {
    // Given: the alpha of the upper layer, which has slanting veins and a rim.
    float ribs = smoothstep(0.4, 1.0, cos(44.0 * place.y - 7.0 * abs(place.x)));
    float vein = p_Veins * max(ribs, smoothstep(0.8, 0.95, abs(place.x)));

    float alpha = vein + (1.0 - vein) * p_Alpha;  // Step 1
    vec3 paint = vein * CREAM + (1.0 - vein) * p_Alpha * p_Colour;  // Step 2
    if (!p_Premultiply) paint /= max(alpha, 0.001);  // Step 3

    color = vec4(paint, alpha);
}
