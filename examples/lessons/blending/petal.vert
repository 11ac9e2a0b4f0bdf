#version 300 es
// Scenery: pinches a grid into a petal that grows up from the origin.
in vec2 SE_TexCoord0;

uniform mat4 WVPMatrix;

out vec2 place;

void main() {
    place = vec2(2.0 * SE_TexCoord0.x - 1.0, SE_TexCoord0.y);
    float width = 0.27 * sin(3.14159 * place.y) * (0.7 + 0.6 * place.y);
    gl_Position = WVPMatrix * vec4(place.x * width, place.y, 0.0, 1.0);
}
