#version 300 es
// Scenery: the ball, exposed as the sky is, so that there is room to be brighter than it.
precision highp float;

in float albedo;
out vec4 color;

uniform vec3 p_Sky;  // [hidden]

void main() {
    color = vec4(p_Sky * max(albedo, 0.0), 1.0);
}
