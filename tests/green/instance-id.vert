#version 300 es
in vec4 SE_ModelPosition;
in vec4 SE_Color1;
in vec4 SE_TexCoord10;
in vec4 SE_ModelTangent;
uniform mat4 WVPMatrix;
flat out vec4 paint;
void main() {
    // Streams that the mesh lacks have their defaults, and batching does not show.
    bool right = SE_Color1 == vec4(1) && SE_TexCoord10 == vec4(0) && SE_ModelTangent == vec4(1, 0, 0, 1) && gl_InstanceID == 0;
    paint = vec4(!right, right, 0, 1);
    gl_Position = WVPMatrix * SE_ModelPosition;
}
