#version 300 es
// The mesh's colours as they are, for <sepia/default.vert>.
precision highp float;

in vec4 vertexColor;
out vec4 color;

uniform vec4 MaterialDiffuse;

void main() {
    color = MaterialDiffuse * vertexColor;
}
