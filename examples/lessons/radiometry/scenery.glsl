// Scenery: painted tiles, paving, a little evening light, and false colour.
#include <sepia/plot.glsl>

uniform vec3 MaterialDiffuse;
uniform float p_Dusk;  // [hidden]

#if defined(TILED)
// Negative inside an eight-pointed star: two squares, one turned by 45 degrees.
float star(vec2 p) {
    p = abs(p);
    return min(max(p.x, p.y), 0.70710678 * (p.x + p.y));
}

vec3 albedoAt(vec3 point) {
    vec2 p = fract(point.xy / 0.8 + 0.5) - 0.5;
    float middle = star(p), corner = length(abs(p) - 0.5);
    vec3 paint = vec3(0.015, 0.2, 0.28);
    paint = mix(paint, vec3(0.8, 0.66, 0.42), plotFill(middle - 0.354));
    paint = mix(paint, vec3(0.72, 0.14, 0.04), plotFill(middle - 0.31));
    paint = mix(paint, vec3(0.85, 0.42, 0.05), max(plotFill(middle - 0.22), plotFill(corner - 0.09)));
    return mix(paint, vec3(0.8), plotFill(middle - 0.13));
}
#elif defined(PAVED)
uniform sampler2D p_s0Base;

vec3 albedoAt(vec3 point) { return MaterialDiffuse * texture(p_s0Base, 0.45 * point.xz).rgb; }
#else
vec3 albedoAt(vec3 point) { return MaterialDiffuse; }
#endif

// Irradiance from the sky, and a hint of what the pool of light throws back.
vec3 dusk(vec3 point, vec3 normal) {
    float fade = 1.0 - smoothstep(2.0, 11.0, length(point));
    vec3 sky = vec3(0.07, 0.11, 0.26) * (1.0 + 0.8 * normal.y);
    vec3 bounce = vec3(2.6, 1.5, 0.7) * max(-dot(normal, normalize(point + vec3(0.0, 0.0, 1e-3))), 0.0);
    return p_Dusk * fade * (sky + bounce * max(point.z, 0.0) / (1.0 + dot(point, point)));
}

// A line for each half of a watt per square metre.
vec3 contoured(float irradiance) {
    vec3 heat = vec3(0.012, 0.014, 0.03) + (1.0 - exp(-irradiance * vec3(0.5, 0.1, 0.02))) * vec3(1.0, 1.3, 1.5);
    return heat * (1.0 - 0.6 * plotGrid(vec2(irradiance), 0.5, 1.0) * step(0.25, irradiance));
}
