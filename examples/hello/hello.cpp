// A lit, textured, spinning ring. The same file builds for the desktop and for the browser.

#include <sepia/sepia.hpp>

int main() {
  sepia::Scene scene;
  scene.output().clear = {0.012, 0.014, 0.022};
  scene.camera().position = {0, 0, 3.2};
  scene.camera().minAspect = 1;

  scene.addLight({.direction = {-0.5, -0.6, -0.6}, .ambient = sepia::vec3(0.5)});
  scene.addLight({.type = sepia::LightType::Point, .position = {-3, -1, 1}, .diffuse = sepia::vec3(0.5, 0.25, 0.1)});

  // The shaders ask for matrices, lights and these values by name. Nothing is bound by hand.
  const sepia::MaterialId glaze = scene.addMaterial({
      .vertex = "hello.vert",
      .fragment = "hello.frag",
      .specular = sepia::vec3(0.6),
      .shininess = 90,
      .uniforms = {{"v_Tiling", {5, 2}}},
      .textures = {{"p_s0Base", {.file = "tiles.png"}}},
  });

  const sepia::ObjectId ring = scene.addObject({
      .mesh = scene.addMesh({.source = "torus"}),
      .material = glaze,
  });

  const auto spin = [ring](sepia::Scene& live, const sepia::Frame& frame) {
    live.setRotation(ring, {50 + 25 * frame.time, 35 * frame.time, 0});
  };
  return sepia::run(std::move(scene), spin, {.title = "Hello, Sepia"});
}
