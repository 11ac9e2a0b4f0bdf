// Scenery: a feather whose alpha fades out along each barb.
vec4 feather(vec2 uv) {
    float along = uv.y;
    float across = 2.0 * uv.x - 1.0 - 0.9 * (along - 0.5) * (along - 0.5) + 0.1;
    float vane = clamp((along - 0.12) / 0.86, 0.0, 1.0);
    float width = 0.8 * sqrt(vane * (1.0 - vane) * 4.0) * (1.0 - 0.25 * vane) + 1e-3;
    float outward = abs(across) / width;

    float root = along - 0.2 * abs(across) - 0.08 * across * across;
    float barbs = 0.5 + 0.35 * sin(150.0 * root) + 0.15 * sin(47.0 * root + 2.0 * sign(across));
    float alpha = (1.0 - smoothstep(0.1, 1.0, outward)) * mix(1.0, barbs, min(1.2 * outward, 1.0));
    alpha *= smoothstep(0.0, 0.12, vane) * (1.0 - smoothstep(0.93, 1.0, vane));

    float quill = (1.0 - smoothstep(0.01, 0.045, abs(across) + 0.03 * along)) * step(0.02, along) * step(along, 0.93);
    vec3 paint = mix(vec3(1.0, 0.9, 0.75), vec3(0.1, 0.85, 0.75), smoothstep(0.1, 0.8, along));
    return vec4(mix(paint, vec3(1.0, 0.95, 0.85), quill), max(alpha, quill));
}
