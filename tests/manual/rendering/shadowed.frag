#version 300 es
precision highp float;
#include <sepia/shadows.glsl>
in vec3 worldPosition, worldNormal;
out vec4 color;
void main() {
float lit = lightShadow(0, worldPosition, normalize(worldNormal));   // for the light in slot 0
color = vec4(vec3(lit), 1.0);
}
