// The environment's diffuse light, from a map that is exact where spherical harmonics only come close.
#include <sepia/environment.glsl>

uniform highp samplerCube SceneIrradiance;

// The irradiance on a surface with this normal. A matte one shows its albedo times this, over pi.
highp vec3 environmentIrradiance(highp vec3 normal) {
    return textureLod(SceneIrradiance, environmentDirection(normal), 0.0).rgb * SceneEnvironmentPose.z;
}
