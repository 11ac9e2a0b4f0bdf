// Normal maps. Give their textures color_space = "linear".

highp vec3 unpackNormal(highp vec4 texel) {
    return texel.rgb * 2.0 - 1.0;
}

// For a map that keeps only x and y: pass .rg of BC5 or EAC, or .ag of DXT5nm.
highp vec3 unpackTwoChannelNormal(highp vec2 stored) {
    highp vec2 xy = stored * 2.0 - 1.0;
    return vec3(xy, sqrt(max(1.0 - dot(xy, xy), 0.0)));
}

// The mesh's tangent in world space. Its sign also turns over when the object is mirrored.
highp vec4 worldTangentOf(highp mat4 world, highp vec4 tangent) {
    highp mat3 turn = mat3(world);
    return vec4(normalize(turn * tangent.xyz), dot(cross(turn[0], turn[1]), turn[2]) < 0.0 ? -tangent.w : tangent.w);
}

// From tangent space to the space of the normal and the tangent, as MikkTSpace bakers expect (Mikkelsen 2008).
highp vec3 bentNormal(highp vec3 mapped, highp float strength, highp vec3 normal, highp vec4 tangent) {
    highp vec3 bitangent = cross(normal, tangent.xyz) * (tangent.w < 0.0 ? -1.0 : 1.0);
    return normalize(strength * (mapped.x * tangent.xyz + mapped.y * bitangent) + mapped.z * normal);
}
