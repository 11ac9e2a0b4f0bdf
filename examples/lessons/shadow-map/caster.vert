#version 300 es
// The caster pass. The sun is the camera here, so WVPMatrix leads into its map.
in vec3 SE_ModelPosition;

uniform mat4 WVPMatrix;

void main() {
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1.0);
}
