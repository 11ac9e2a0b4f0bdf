// Puts the built-in meshes "arrow" and "cylinder" between two points. For the vertex stage.

// Three unit axes at right angles, of which the second points from `tail` to `tip`.
highp mat3 axesAlong(highp vec3 tail, highp vec3 tip) {
    highp vec3 along = tail == tip ? vec3(0.0, 1.0, 0.0) : normalize(tip - tail);
    highp vec3 side = normalize(cross(along, abs(along.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
    return mat3(side, along, cross(side, along));
}

// Where a vertex of "arrow" goes. The head keeps its size as the arrow grows; a `thickness` of 1 is the mesh's own.
highp vec3 placeOnArrow(highp vec3 vertex, highp vec3 tail, highp vec3 tip, highp float thickness) {
    highp float reach = distance(tail, tip);
    highp float size = min(thickness, reach / 0.3);
    highp float height = vertex.y < 0.5 ? 0.0 : reach - (1.0 - vertex.y) * size;
    return tail + axesAlong(tail, tip) * vec3(vertex.x * size, height, vertex.z * size);
}

// Where a vertex of "cylinder" goes.
highp vec3 placeOnRod(highp vec3 vertex, highp vec3 tail, highp vec3 tip, highp float radius) {
    return mix(tail, tip, vertex.y * 0.5 + 0.5) + axesAlong(tail, tip) * vec3(vertex.x, 0.0, vertex.z) * radius;
}
