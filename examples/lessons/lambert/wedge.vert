#version 300 es
// Scenery: folds a grid into the fan between N and L.
in vec2 SE_TexCoord0;

uniform mat4 VPMatrix;
uniform vec3 Light0WorldDirection;

out vec2 uv;

void main() {
    uv = SE_TexCoord0;
    vec3 way = normalize(mix(vec3(0.0, 1.0, 0.0), -Light0WorldDirection, uv.x) + vec3(0.0, 0.0, 1e-5));
    gl_Position = VPMatrix * vec4(vec3(0.0, 0.1, 0.0) + 0.95 * uv.y * way, 1.0);
}
