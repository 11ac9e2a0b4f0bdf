// The four kinds of light, from the fields of one slot. Works in world space or in model space.

// The unit vector from a point on the surface towards the light.
highp vec3 towardsLight(highp vec4 position, highp vec3 direction, highp vec3 point) {
    return position.w == 0.0 ? -direction : normalize(position.xyz - point);
}

// How much of the light reaches that point: its intensity, less what distance and a spot's cone take away.
highp float lightStrength(highp vec4 position, highp vec3 direction, highp vec4 spotCutoff, highp vec4 attenuation,
                          highp vec3 point) {
    if (position.w == 0.0) return attenuation.w;
    highp vec3 ray = point - position.xyz;
    highp float reach = max(length(ray), 1e-6);
    highp float strength = attenuation.w / max(dot(attenuation.xyz, vec3(1.0, reach, reach * reach)), 1e-6);
    if (spotCutoff.y <= -1.0) return strength;
    highp float alongAxis = dot(ray / reach, direction);
    return alongAxis < spotCutoff.y ? 0.0 : strength * pow(max(alongAxis, 1e-6), spotCutoff.w);
}

// What is left of a light that has a range, which is x of its Extras. The curve is KHR_lights_punctual's, squared.
highp float lightFade(highp vec4 position, highp float range, highp vec3 point) {
    if (position.w == 0.0 || range <= 0.0) return 1.0;
    highp vec3 ray = (point - position.xyz) / range;
    highp float window = max(1.0 - dot(ray, ray) * dot(ray, ray), 0.0);
    return window * window;
}
