#version 300 es
// Scenery: hands on each point's place in the plane of the diagram.
in vec3 SE_ModelPosition;

uniform mat4 WMatrix;
uniform mat4 VPMatrix;

out vec2 place;

void main() {
    vec4 world = WMatrix * vec4(SE_ModelPosition, 1.0);
    place = world.xy;
    gl_Position = VPMatrix * world;
}
