// The scene's environment, with its rotation and intensity. Directions are in world space.

uniform highp samplerCube SceneEnvironment;
uniform highp vec4 SceneEnvironmentPose;

// Where a direction falls in the engine's cube maps.
highp vec3 environmentDirection(highp vec3 world) {
    highp vec2 turn = SceneEnvironmentPose.xy;
    return vec3(turn.x * world.x - turn.y * world.z, world.y, turn.y * world.x + turn.x * world.z);
}

// The radiance that is seen along a direction. Each mip level is twice as blurred as the one before.
highp vec3 environmentRadiance(highp vec3 direction, highp float level) {
    return textureLod(SceneEnvironment, environmentDirection(direction), level).rgb * SceneEnvironmentPose.z;
}
