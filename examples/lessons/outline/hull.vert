#version 300 es
// The second pass: the same mesh again, a little larger.
in vec3 SE_ModelPosition;
in vec3 SE_ModelNormal;

uniform mat4 WMatrix;
uniform mat3 WMatrixIT;
uniform mat4 VPMatrix;

uniform bool v_Extrude;  // Off in the left view, and on in the right [hidden]
uniform float v_Scale;   // Left: scale, s [1..1.3]
uniform float v_Width;   // Right: width, w [0..0.15]

void main() {
    vec4 world;
    if (v_Extrude) {
        // Every vertex steps the same distance, straight out of the surface.
        world = WMatrix * vec4(SE_ModelPosition, 1.0);
        world.xyz += v_Width * normalize(WMatrixIT * SE_ModelNormal);
    } else {
        // Every vertex moves away from the model's origin: the farther, the more.
        world = WMatrix * vec4(v_Scale * SE_ModelPosition, 1.0);
    }
    gl_Position = VPMatrix * world;
}
