#version 300 es
// Stretches a quad over the whole picture.
in vec3 SE_ModelPosition;

void main() {
    gl_Position = vec4(SE_ModelPosition.xy, 0.0, 1.0);
}
