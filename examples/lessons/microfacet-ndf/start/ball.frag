#version 300 es
// Brushed metal: the facets tilt further one way than the other.
precision highp float;
#include "distributions.glsl"
#include "scenery.glsl"

in vec3 worldPosition;
in vec3 worldNormal;
out vec4 color;

uniform vec3 CameraWorldPosition;
uniform vec3 Light0WorldDirection;
uniform int p_Model;      // [hidden]
uniform float p_Stretch;  // Stretch [1..3] [default 2]
uniform int p_Show;       // Show [half and half | the highlight | the facets | D alone]

const float lampSize = 0.2;  // The solid angle of normals that catch the lamp.

float brushed(vec3 n, vec3 h) {
    // Given: t runs round the ball like a line of latitude, and b towards the top.
    vec3 t = normalize(vec3(n.z + 1e-6, 0.0, -n.x));
    vec3 b = cross(n, t);

    // The half vector's parts along t, b and n.
    vec3 m = vec3(0.0, 0.0, dot(h, n));  // Step 1

    // Where it would point, had the surface not been brushed.
    m *= vec3(1.0);  // Step 2

    // The density of facets there.
    return distribution(p_Model, m.z);  // Step 3
}

void main() {
    vec3 n = normalize(worldNormal);
    vec3 l = -Light0WorldDirection;
    vec3 v = normalize(CameraWorldPosition - worldPosition);
    vec3 h = normalize(l + v);
    float d = brushed(n, h);

    // Magnified, a facet either catches the lamp or misses it. D gives the odds.
    Facet facet = facetAt(n);
    float odds = brushed(facet.place, h) * dot(facet.place, h) * lampSize;
    float glint = facet.luck < odds ? facet.inside * max(odds, 1.0) / lampSize : 0.0;

    bool magnified = p_Show == 2 || (p_Show == 0 && n.x > 0.0);
    vec3 light = painted(n, l, v, magnified ? glint : d, magnified ? facet.shade : 1.0);
    color = vec4(p_Show == 3 ? vec3(d) : light, 1.0);
}
