#version 300 es
// An effect: it makes its greys from white dots on black.
precision highp float;

in vec2 uv;
out vec4 color;

uniform sampler2D SceneColor;
uniform vec2 ViewportSize;
uniform vec2 p_Span;   // [hidden]
uniform float p_Rows;  // Rows of dots [16..72 step 1] [default 56]

void main() {
    // Given: square cells, and this pixel's place among them. Each cell is 1 wide.
    vec2 cells = p_Rows * ViewportSize / ViewportSize.y;
    vec2 place = uv * cells;

    // The middle of this cell.
    vec2 middle = floor(place) + 0.5;  // Step 1

    // The picture's luminance there.
    float luminance = dot(texture(SceneColor, middle / cells).rgb, vec3(0.2126, 0.7152, 0.0722));  // Step 2

    // The radius of a dot that gives as much light.
    float radius = sqrt(luminance / 3.14159265);  // Step 3

    // Given: the dot, with an edge one pixel wide, inside the band.
    float white = clamp(0.5 + (radius - distance(place, middle)) * ViewportSize.y / p_Rows, 0.0, 1.0);
    bool within = uv.x >= p_Span.x && uv.x < p_Span.y;
    color = vec4(within ? vec3(white) : texture(SceneColor, uv).rgb, 1.0);
}
