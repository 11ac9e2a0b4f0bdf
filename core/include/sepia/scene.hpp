#pragma once

#include <memory>
#include <sepia/descriptions.hpp>

namespace sepia {

struct World;

/// Everything that is drawn. Add one object for each thing: the renderer sorts and batches them.
/// Files are read when they are first drawn. An id that names nothing throws std::invalid_argument.
class Scene {
 public:
  Scene();
  Scene(Scene&&) noexcept;
  Scene& operator=(Scene&&) noexcept;
  ~Scene();

  Output& output();
  Camera& camera();
  std::optional<Camera>& projector();
  Light& light(LightId id);
  /// Throws std::invalid_argument if the target has no camera.
  Camera& camera(TargetId id);

  LightId addLight(const Light& light);
  MeshId addMesh(Mesh mesh);
  MaterialId addMaterial(Material material);
  ObjectId addObject(const Object& object);
  /// Targets and effects are drawn in the order in which they were added.
  TargetId addTarget(const Target& target);
  void setEffects(const std::vector<Effect>& effects);
  void setEnvironment(const std::optional<Environment>& environment);
  void setSelection(const Selection& selection);
  /// Bakes the lights and objects as they now stand. The lightmap stays until this is called again.
  void bake(const Lightmap& settings = {});
  /// Removes its children too.
  void remove(ObjectId id);

  void setPosition(ObjectId id, vec3 position);
  void setRotation(ObjectId id, vec3 degrees);
  void setScale(ObjectId id, vec3 scale);
  void setMatrix(ObjectId id, const mat4& matrix);
  void setVisible(ObjectId id, bool visible);
  void setUniform(ObjectId id, const std::string& name, const Numbers& value);
  void setUniform(MaterialId id, const std::string& name, const Numbers& value);

  /// Chooses variants for every material, or for one.
  void setKeywords(const std::vector<std::string>& keywords);
  void setKeywords(MaterialId id, const std::vector<std::string>& keywords);

 private:
  friend World& worldOf(Scene& scene);
  std::unique_ptr<World> world_;
};

}  // namespace sepia
