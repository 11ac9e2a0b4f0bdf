#include "core/scene/world.hpp"

#include <atomic>
#include <utility>

namespace sepia {

MaterialEntry::MaterialEntry(std::string entryName, Material description)
    : name(std::move(entryName)),
      material(std::move(description)),
      inputs{std::exchange(material.uniforms, {}), std::exchange(material.textures, {})} {}

uint64_t MeshEntry::newStamp() {
  static std::atomic<uint64_t> last = 0;
  return ++last;
}

vec3 ambientOf(const Light& light) { return light.ambient.value_or(vec3(light.type == LightType::Ambient ? 1 : 0)); }
vec3 diffuseOf(const Light& light) { return light.diffuse.value_or(vec3(light.type == LightType::Ambient ? 0 : 1)); }
vec3 specularOf(const Light& light) { return light.specular.value_or(vec3(light.type == LightType::Ambient ? 0 : 1)); }
int queueOf(const Material& material) { return material.queue.value_or(material.blend == blend::off ? 2000 : 3000); }
bool writesDepth(const Material& material) { return material.depthWrite.value_or(material.blend == blend::off); }
bool hasMipmaps(const Texture& texture) { return texture.mipmaps.value_or(texture.filter == Filter::Linear); }

bool needsOrder(const Material& material) {
  const bool nearestWins = material.depthTest == DepthTest::Less || material.depthTest == DepthTest::LessEqual;
  return !nearestWins || !writesDepth(material) || material.blend != blend::off;
}

std::string problemWith(const Camera& camera) {
  if (!(camera.farPlane > camera.nearPlane)) return "'far' must be greater than 'near'";
  if (camera.orthoHeight > 0) return {};
  if (!(camera.nearPlane > 0)) return "'near' must be above 0 in a perspective view";
  return camera.fov > 0 && camera.fov < 180 ? "" : "'fov' must be between 0 and 180";
}

}  // namespace sepia
