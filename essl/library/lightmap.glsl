// Light that the engine has baked.

uniform highp sampler2D SceneLightmap;
uniform highp vec4 LightmapRect;

bool hasLightmap() {
    return LightmapRect.x > 0.0;
}

// What a white matte surface shows at these second UVs; black on an object that is not baked.
highp vec3 bakedLight(highp vec2 secondUv) {
    return hasLightmap() ? textureLod(SceneLightmap, secondUv * LightmapRect.xy + LightmapRect.zw, 0.0).rgb : vec3(0.0);
}
