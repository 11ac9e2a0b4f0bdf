// Scenery: the colours of the light, and a pattern of wavy bands. There is no fault here.
const vec3 sun = vec3(0.95, 0.86, 0.72);
const vec3 sky = vec3(0.8, 0.95, 1.2);

vec3 glaze(vec2 place) {
    float wave = sin(44.0 * place.y + 0.9 * sin(50.265482 * place.x));
    float edge = fwidth(wave) + 0.001;
    vec3 paint = mix(vec3(0.85, 0.8, 0.68), vec3(0.02, 0.36, 0.45), smoothstep(-edge, edge, wave + 0.1));
    return mix(paint, vec3(0.9, 0.3, 0.06), smoothstep(-edge, edge, -wave - 0.8));
}
