#version 300 es
in vec3 SE_ModelPosition;   // the mesh fills this,
uniform mat4 WVPMatrix;     // the engine this,
uniform float v_Size;       // and this gets a slider [0..2] [default 1]

void main() { gl_Position = WVPMatrix * vec4(v_Size * SE_ModelPosition, 1.0); }
