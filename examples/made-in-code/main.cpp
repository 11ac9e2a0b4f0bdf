// A mesh and a texture made in code: an island, coloured by its height.

#include <algorithm>
#include <cmath>
#include <sepia/sepia.hpp>

namespace {

float heightAt(sepia::vec2 at) {
  const float ridges =
      std::sin(5 * at.x + 2 * std::sin(3 * at.y)) * std::cos(4 * at.y) + 0.3F * std::sin(13 * at.x * at.y);
  return std::exp(-3 * (at.x * at.x + at.y * at.y)) * (0.5F + 0.2F * ridges) - 0.08F;
}

sepia::Mesh island(uint32_t side) {
  sepia::Mesh mesh;  // It is given no normals, so the engine makes them.
  for (uint32_t i = 0; i < side * side; ++i) {
    const sepia::vec2 at = sepia::vec2(i % side, i / side) * (2 / static_cast<float>(side - 1)) - 1.0F;
    mesh.positions.emplace_back(at.x, std::max(heightAt(at), 0.0F), at.y);
    mesh.uvs.emplace_back(0.17F + 1.5F * heightAt(at), 0.5F);
    if (i % side > 0 && i >= side)
      mesh.indices.insert(mesh.indices.end(), {i, i - side, i - 1, i - 1, i - side, i - side - 1});
  }
  return mesh;
}

}  // namespace

int main() {
  sepia::Scene scene;
  scene.output().clear = {0.012, 0.014, 0.022};
  scene.camera().position = {0, 1.4, 2.4};
  scene.addLight({.direction = {-1, -0.8, -0.4}, .ambient = sepia::vec3(0.8)});

  // Sea, sand, grass, forest, rock and snow.
  const sepia::Pixels bands(6, 1, std::vector<uint8_t>{30, 90,  160, 255, 220, 200, 140, 255, 100, 160, 70,  255,  //
                                                       40, 105, 55,  255, 125, 115, 105, 255, 250, 250, 250, 255});
  const sepia::MaterialId land = scene.addMaterial({
      .defines = {{"TEXTURED", "1"}},
      .textures = {{"p_s0Base", {.pixels = bands, .wrap = sepia::Wrap::Clamp, .mipmaps = false}}},
  });
  const sepia::ObjectId id = scene.addObject({.mesh = scene.addMesh(island(128)), .material = land});

  return sepia::run(std::move(scene), [id](sepia::Scene& live, const sepia::Frame& frame) {
    live.setRotation(id, {0, 15 * frame.time, 0});
  });
}
