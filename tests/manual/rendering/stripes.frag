#version 300 es
precision highp float;
#include <sepia/surface.glsl>
in vec3 worldPosition, worldNormal;   // from <sepia/default.vert>

void main() {
    Surface surface = materialSurface(worldPosition, worldNormal);
    surface.diffuse *= 0.5 + 0.5 * step(0.5, fract(4.0 * worldPosition.y));
    shade(surface);
}
