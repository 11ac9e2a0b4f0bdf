#version 300 es
// Scenery: every panel looks at the middle of the map.
in vec3 SE_ModelPosition;

uniform mat4 WVPMatrix;
uniform mat3 WMatrix;
uniform float v_Texels;  // Texels across [16..88 step 4]

out vec2 uv;

void main() {
    vec2 shape = vec2(1.0, WMatrix[1].y / WMatrix[0].x);
    uv = 0.5 + 0.5 * SE_ModelPosition.xy * shape * v_Texels / 128.0;
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
