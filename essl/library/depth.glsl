// From stored depth, 0 to 1, back to space. These hold for any projection.

uniform highp mat4 PMatrixI;
uniform highp mat4 VPMatrixI;

// `uv` is the place in the view, from 0 to 1.
highp vec3 worldPositionAt(highp vec2 uv, highp float depth) {
    highp vec4 point = VPMatrixI * vec4(vec3(uv, depth) * 2.0 - 1.0, 1.0);
    return point.xyz / point.w;
}

// How far in front of the camera that is, along the way it looks.
highp float linearDepthAt(highp vec2 uv, highp float depth) {
    highp vec4 point = PMatrixI * vec4(vec3(uv, depth) * 2.0 - 1.0, 1.0);
    return -point.z / point.w;
}
