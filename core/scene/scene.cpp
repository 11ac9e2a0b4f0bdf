#include <sepia/scene.hpp>
#include <stdexcept>
#include <utility>

#include "core/scene/world.hpp"

namespace sepia {
namespace {

template <class Entries, class Described>
int indexIn(const Entries& entries, Id<Described> id) {
  if (id.index < 0 || id.index >= static_cast<int>(entries.size()))
    throw std::invalid_argument("sepia: this id names nothing in the scene");
  return id.index;
}

int indexIn(const Objects& objects, ObjectId id) {
  if (id.index < 0 || id.index >= objects.slots() || objects.links(id.index).serial != id.generation) {
    throw std::invalid_argument("sepia: this object has been removed, or is not in the scene");
  }
  return id.index;
}

template <class Entries, class Described>
int optionalIndexIn(const Entries& entries, Id<Described> id) {
  return id.index < 0 ? Objects::none : indexIn(entries, id);
}

}  // namespace

Scene::Scene() : world_(std::make_unique<World>()) {}
Scene::Scene(Scene&&) noexcept = default;
Scene& Scene::operator=(Scene&&) noexcept = default;
Scene::~Scene() = default;

World& worldOf(Scene& scene) { return *scene.world_; }

Output& Scene::output() { return world_->output; }
Camera& Scene::camera() { return world_->cameras.front().camera; }
std::optional<Camera>& Scene::projector() { return world_->projector; }
Light& Scene::light(LightId id) { return world_->lights[indexIn(world_->lights, id)].light; }

LightId Scene::addLight(const Light& light) {
  world_->restructure();
  world_->lights.push_back({.light = light});
  return {static_cast<int>(world_->lights.size()) - 1};
}

MeshId Scene::addMesh(Mesh mesh) {
  world_->meshes.push_back({.mesh = std::move(mesh)});
  return {static_cast<int>(world_->meshes.size()) - 1};
}

MaterialId Scene::addMaterial(Material material) {
  world_->restructure();
  world_->materials.emplace_back("", std::move(material));
  return {static_cast<int>(world_->materials.size()) - 1};
}

ObjectId Scene::addObject(const Object& object) {
  Objects& objects = world_->objects;
  const int mesh = optionalIndexIn(world_->meshes, object.mesh);
  const int material = optionalIndexIn(world_->materials, object.material);
  const int parent = optionalIndexIn(objects, object.parent);
  const int index = objects.add();
  Objects::Links& links = objects.links(index);
  links.mesh = mesh;
  links.material = material;
  links.visible = object.visible;
  objects.setParent(index, parent);
  objects.move(index) = {object.position, object.rotation, object.scale};
  if (!object.uniforms.empty()) objects.inputs(index).uniforms = object.uniforms;
  world_->restructure();
  return {index, links.serial};
}

void Scene::remove(ObjectId id) {
  world_->objects.remove(indexIn(world_->objects, id));
  world_->restructure();
}

void Scene::setPosition(ObjectId id, vec3 position) {
  world_->objects.move(indexIn(world_->objects, id)).position = position;
}
void Scene::setRotation(ObjectId id, vec3 degrees) {
  world_->objects.move(indexIn(world_->objects, id)).rotation = degrees;
}
void Scene::setScale(ObjectId id, vec3 scale) { world_->objects.move(indexIn(world_->objects, id)).scale = scale; }
void Scene::setMatrix(ObjectId id, const mat4& matrix) {
  world_->objects.moveMatrix(indexIn(world_->objects, id)) = matrix;
}

void Scene::setVisible(ObjectId id, bool visible) {
  bool& current = world_->objects.links(indexIn(world_->objects, id)).visible;
  if (current != visible) world_->restructure();
  current = visible;
}

void Scene::setKeywords(const std::vector<std::string>& keywords) {
  if (std::exchange(world_->keywords, keywords) != keywords) world_->restructure();
}

void Scene::setKeywords(MaterialId id, const std::vector<std::string>& keywords) {
  if (std::exchange(world_->materials[indexIn(world_->materials, id)].material.keywords, keywords) != keywords)
    world_->restructure();
}

void Scene::setUniform(ObjectId id, const std::string& name, const Numbers& value) {
  if (world_->objects.inputs(indexIn(world_->objects, id)).set(name, value)) world_->restructure();
}

void Scene::setUniform(MaterialId id, const std::string& name, const Numbers& value) {
  if (world_->materials[indexIn(world_->materials, id)].inputs.set(name, value)) world_->restructure();
}

}  // namespace sepia
