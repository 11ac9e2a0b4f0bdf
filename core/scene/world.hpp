#pragma once

#include <deque>

#include "core/scene/objects.hpp"
#include "essl/diagnostics.hpp"

namespace sepia {

/// What dragging the picture does to a camera.
enum class Navigation { Orbit, Pan, None };

struct CameraEntry {
  std::string name{};
  Camera camera{};
  Navigation navigation = Navigation::Orbit;
  Location where{};
};

struct LightEntry {
  std::string name{};
  Light light{};
};

struct MaterialEntry {
  MaterialEntry(std::string entryName, Material description);

  std::string name;
  Material material;  ///< Its uniforms and textures have moved to `inputs`.
  Inputs inputs;
  Location vertexAt;
  Location fragmentAt;
  Location keywordsAt;
};

struct MeshEntry {
  std::string name{};
  Mesh mesh{};
  Location where{};
  uint64_t stamp = newStamp();  ///< Two entries with one stamp hold the same mesh.

  static uint64_t newStamp();
};

/// Everything that can be drawn, with no GL in it. Entries keep their addresses as others are added.
struct World {
  std::string home;  ///< The file that paths are relative to.
  Output output;
  int pixelSize = 1;       ///< Draws fewer, larger pixels,
  bool pixelGrid = false;  ///< and marks their edges and centres.
  std::deque<CameraEntry> cameras{1};
  std::optional<Camera> projector;
  std::deque<LightEntry> lights;
  std::deque<MaterialEntry> materials;
  std::deque<MeshEntry> meshes;
  Objects objects;
  std::map<std::string, int, std::less<>> objectNames;
  std::vector<std::string> keywords;
  Location keywordsAt;
  Inputs shared;  ///< For every material that does not set them itself.
  Inputs forced;  ///< For every draw, whatever else sets them.
  std::map<std::string, Numbers, std::less<>> values;

  /// Changes with anything that a draw list is built from. Numbers that are only read while drawing leave it alone.
  uint64_t structure = 1;
  void restructure() { ++structure; }
};

/// The defaults that depend on another field.
vec3 ambientOf(const Light& light);
vec3 diffuseOf(const Light& light);
vec3 specularOf(const Light& light);
int queueOf(const Material& material);
bool writesDepth(const Material& material);
bool hasMipmaps(const Texture& texture);

constexpr int lastOpaqueQueue = 2500;

/// Whether the picture depends on what was drawn before, so that the material must keep its place in its queue.
bool needsOrder(const Material& material);

/// What is wrong with a camera's range, or an empty string.
std::string problemWith(const Camera& camera);

class Scene;
World& worldOf(Scene& scene);

}  // namespace sepia
