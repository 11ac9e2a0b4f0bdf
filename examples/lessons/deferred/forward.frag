#version 300 es
// The same surface on the forward paths, to compare with, and for devices that have no float targets.
precision highp float;
#include <sepia/surface.glsl>
#include "surfaces.glsl"

void main() {
    Surface surface = materialSurface(worldPosition, normalHere());
    surface.diffuse = surface.ambient = paintHere();
    surface.emissive = glowHere();
    shade(surface);
}
