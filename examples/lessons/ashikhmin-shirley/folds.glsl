// Scenery: hangs a flat grid in folds that sway.
uniform float Time;
uniform float v_Folds;

float depthAt(vec2 point) {
    float sway = 0.6283185 * Time;
    float across = point.x + 0.45 * point.y + 0.22 * sin(0.9 * point.y + 0.6 * point.x + 1.0);
    float broad = sin(3.1 * across + 0.35 * sin(sway) + 0.8 * sin(1.3 * across));
    float fine = sin(6.7 * across - 1.1 * point.y + 0.5 * cos(sway));
    return v_Folds * (0.15 * broad + 0.016 * fine);
}

void editVertex(inout vec3 position, inout vec3 normal) {
    vec2 point = position.xy * vec2(4.0, 3.0);
    vec2 gap = vec2(0.01, 0.0);
    vec2 rise = vec2(depthAt(point + gap) - depthAt(point - gap), depthAt(point + gap.yx) - depthAt(point - gap.yx));
    position = vec3(point, depthAt(point));
    normal = normalize(vec3(-rise, 2.0 * gap.x));
}
