#version 300 es
in vec2 SE_ModelPosition;
struct Light { vec4 ModelPosition; float Diffuse; };
uniform Light LightArray[2];
uniform mat4 WVPMatrix;
uniform vec4 MaterialDiffuse;
uniform float LightCount;
out float fromVertex;
void main() {
    fromVertex = MaterialDiffuse.a * LightCount * LightArray[1].ModelPosition.z / 2.0 + LightArray[0].Diffuse;
    gl_Position = WVPMatrix * vec4(SE_ModelPosition, 0, 1);
}
