// Shadows from the engine's maps. Multiply a light by lightShadow(slot, worldPosition, worldNormal).
#include <sepia/lights.glsl>
#include <sepia/slots.glsl>

uniform highp sampler2DArrayShadow SceneShadowMaps;
// A row for each map: a matrix's four columns, then (texel size where w is 1, bias, normal bias, filter radius),
// then (strength, how near its edge the filter may go).
uniform highp sampler2D SceneShadowTable;

highp vec4 shadowSetting(highp int map, highp int column) {
    return texelFetch(SceneShadowTable, ivec2(column, map), 0);
}

// From world space to a map: after the divide, xy is the place in it, and z the depth to compare.
highp mat4 shadowMatrix(highp int map) {
    return mat4(shadowSetting(map, 0), shadowSetting(map, 1), shadowSetting(map, 2), shadowSetting(map, 3));
}

// The map that covers a point: the finest cascade, or a point light's face. -1 if there is none.
highp int shadowMapAt(highp int slot, highp vec3 point) {
    highp int first = int(LightArray[slot].Extras.y);
    highp int count = int(LightArray[slot].Extras.z);
    if (count == 0) return -1;
    if (LightArray[slot].WorldPosition.w != 0.0) {
        if (count == 1) return first;
        highp vec3 ray = point - LightArray[slot].WorldPosition.xyz;
        highp vec3 size = abs(ray);
        highp int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        return first + 2 * axis + int(dot(ray, vec3(axis == 0, axis == 1, axis == 2)) < 0.0);
    }
    for (highp int map = first; map < first + count; ++map) {
        highp vec2 offset = abs((shadowMatrix(map) * vec4(point, 1.0)).xy - 0.5);
        if (max(offset.x, offset.y) < 0.5 - shadowSetting(map, 5).y) return map;
    }
    return -1;
}

// 1 where the light in this slot reaches the point, down to 0 in full shadow. The normal is a unit vector.
highp float lightShadow(highp int slot, highp vec3 point, highp vec3 normal) {
    highp int map = shadowMapAt(slot, point);
    if (map < 0) return 1.0;
    highp mat4 toMap = shadowMatrix(map);
    highp vec4 setting = shadowSetting(map, 4);
    highp vec3 toLight = towardsLight(LightArray[slot].WorldPosition, LightArray[slot].WorldDirection, point);

    // A tilted surface rises by the tilt's sine for each texel that the filter reaches, corner to corner.
    highp float texel = setting.x * (toMap * vec4(point, 1.0)).w;
    highp float lift = setting.z * 1.42 * (setting.w + 1.0) * length(cross(normal, toLight));
    highp vec4 place = toMap * vec4(point + texel * (setting.y * toLight + lift * normal), 1.0);
    if (place.w <= 0.0) return 1.0;
    place.xyz /= place.w;

    highp int reach = int(ceil(min(setting.w, 3.0)));
    highp float spacing = setting.w / float(max(reach, 1) * textureSize(SceneShadowMaps, 0).x);
    highp float lit = 0.0;
    for (highp int y = -reach; y <= reach; ++y) {
        for (highp int x = -reach; x <= reach; ++x) {
            highp vec4 tap = vec4(place.xy + vec2(x, y) * spacing, map, min(place.z, 1.0));
            lit += textureGrad(SceneShadowMaps, tap, vec2(0.0), vec2(0.0));
        }
    }
    return mix(1.0, lit / float((2 * reach + 1) * (2 * reach + 1)), shadowSetting(map, 5).x);
}
