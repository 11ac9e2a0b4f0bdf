// Sepia's side of the benchmark, written the ordinary way: one object for each thing, and a plain shader.
// The harness decides when a frame is drawn, so this steps the loop that sepia::run would.

#include <emscripten/bind.h>

#include <cmath>
#include <glm/trigonometric.hpp>
#include <sepia/sepia.hpp>

#include "core/app/browser/canvas.hpp"
#include "core/app/program_loop.hpp"

namespace {

using emscripten::val;

struct Thing {
  sepia::ObjectId id;
  sepia::vec3 home;
  float phase;
};

std::vector<sepia::vec3> vectorsOf(const val& list) {
  const std::vector<float> numbers = emscripten::convertJSArrayToNumberVector<float>(list);
  std::vector<sepia::vec3> vectors;
  for (size_t i = 0; i < numbers.size(); i += 3) vectors.emplace_back(numbers[i], numbers[i + 1], numbers[i + 2]);
  return vectors;
}

std::vector<Thing> build(sepia::Scene& scene, const val& spec) {
  const val camera = spec["camera"];
  scene.output().samples = 1;
  scene.camera() = {.position = {0, 0, camera["z"].as<float>()},
                    .fov = camera["fovY"].as<float>(),
                    .nearPlane = camera["near"].as<float>(),
                    .farPlane = camera["far"].as<float>()};
  for (const sepia::vec3 position : vectorsOf(spec["lights"])) {
    scene.addLight({.type = sepia::LightType::Point,
                    .position = position,
                    .diffuse = sepia::vec3(spec["lightPower"].as<float>())});
  }
  std::vector<sepia::MeshId> meshes;
  for (const val& mesh : emscripten::vecFromJSArray<val>(spec["meshes"])) {
    meshes.push_back(scene.addMesh({.positions = vectorsOf(mesh["positions"]),
                                    .normals = vectorsOf(mesh["normals"]),
                                    .indices = emscripten::convertJSArrayToNumberVector<uint32_t>(mesh["indices"])}));
  }
  std::vector<sepia::MaterialId> materials;
  for (const val& material : emscripten::vecFromJSArray<val>(spec["materials"])) {
    materials.push_back(scene.addMaterial({.vertex = "crowd.vert",
                                           .fragment = "crowd.frag",
                                           .diffuse = {vectorsOf(material["color"])[0], 1},
                                           .specular = sepia::vec3(0.1F),
                                           .shininess = material["shininess"].as<float>()}));
  }
  std::vector<Thing> things;
  for (const val& one : emscripten::vecFromJSArray<val>(spec["objects"])) {
    const sepia::ObjectId id = scene.addObject({.mesh = meshes[one["mesh"].as<int>()],
                                                .material = materials[one["material"].as<int>()],
                                                .scale = sepia::vec3(one["scale"].as<float>())});
    things.push_back(
        {id, {one["x"].as<float>(), one["y"].as<float>(), one["z"].as<float>()}, one["phase"].as<float>()});
  }
  return things;
}

class Crowd {
 public:
  explicit Crowd(const val& spec)
      : files_([spec](sepia::Files& files, const std::string& path) {
          files.provide(path, spec["files"][path].as<std::string>());
        }) {
    sepia::Scene scene;
    auto update = [things = build(scene, spec)](sepia::Scene& live, const sepia::Frame& frame) {
      for (const Thing& thing : things) {
        const float angle = static_cast<float>(frame.time) + thing.phase;
        live.setPosition(thing.id, thing.home + sepia::vec3(0, 0.02F * std::sin(angle), 0));
        live.setRotation(thing.id, {0, glm::degrees(angle), 0});
      }
    };
    loop_.emplace(std::move(scene), std::move(update), files_);
    canvas_.open([](const auto&) {});
    loop_->attach(canvas_.capabilities().value());
  }

  /// Returns the problems, if there are new ones.
  std::string draw(double time, int size) {
    std::string text;
    for (const sepia::Diagnostic& problem : loop_->step(time, {.size = {size, size}}).value_or(sepia::Diagnostics()))
      text += toString(problem);
    return text;
  }

 private:
  sepia::Files files_;
  sepia::Canvas canvas_;
  std::optional<sepia::ProgramLoop> loop_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(bench) { emscripten::class_<Crowd>("Crowd").constructor<val>().function("draw", &Crowd::draw); }
