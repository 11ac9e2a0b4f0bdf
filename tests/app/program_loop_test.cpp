#include "core/app/program_loop.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "core/app/snapshot.hpp"
#include "tests/support/files.hpp"
#include "tests/support/quads.hpp"

using namespace sepia;
using namespace sepia::test;

namespace {

/// A row of eight quads that a program changes between frames.
struct Row {
  Row() {
    Scene scene;
    scene.output().samples = 1;
    scene.camera().orthoHeight = 8;
    paint = scene.addMaterial(
        {.vertex = "<sepia/uv.vert>", .fragment = "a.frag", .uniforms = {{"p_Tint", vec4(1, 0, 0, 1)}}});
    square = scene.addMesh({.source = "quad"});
    for (int i = 0; i < 8; ++i)
      ids.push_back(
          scene.addObject({.mesh = square, .material = paint, .position = {i - 3.5, 0.5, 0}, .scale = vec3(0.4F)}));
    loop.emplace(
        std::move(scene), [this](Scene& live, const Frame&) { change(live); }, files);
    loop->attach(capabilities());
  }

  /// The row's colours after the change, as letters.
  std::string after(std::function<void(Scene&)> next) {
    change = std::move(next);
    const Picture picture{takeSnapshot({8, 8}, false, capabilities(),
                                       [&](const Destination& destination) { CHECK(!loop->step(0, destination)); })};
    CHECK(glGetError() == GL_NO_ERROR);
    std::string letters;
    for (int x = 0; x < 8; ++x)
      letters += picture.pixel(x, 4).r > 0   ? 'r'
                 : picture.pixel(x, 4).g > 0 ? 'g'
                 : picture.pixel(x, 4).b > 0 ? 'b'
                                             : '.';
    return letters;
  }

  Files files = filesWith({{"a.frag", tinted}});
  MaterialId paint;
  MeshId square;
  std::vector<ObjectId> ids;
  std::function<void(Scene&)> change;
  std::optional<ProgramLoop> loop;
};

}  // namespace

TEST_CASE_FIXTURE(Row, "a batch follows each kind of change, frame by frame") {
  CHECK(after([](Scene&) {}) == "rrrrrrrr");
  CHECK(after([&](Scene& scene) { scene.setPosition(ids[0], {0, 99, 0}); }) == ".rrrrrrr");
  CHECK(after([&](Scene& scene) { scene.setUniform(ids[2], "p_Tint", vec4(0, 1, 0, 1)); }) == ".rgrrrrr");
  CHECK(after([&](Scene& scene) { scene.setUniform(paint, "p_Tint", vec4(0, 0, 1, 1)); }) == ".bgbbbbb");
  CHECK(after([&](Scene& scene) { scene.setUniform(ids[2], "p_Tint", vec4(1, 0, 0, 1)); }) == ".brbbbbb");
  CHECK(after([&](Scene& scene) { scene.setScale(ids[3], {-0.4, 0.4, 1}); }) == ".brbbbbb");
  CHECK(after([&](Scene& scene) { scene.setRotation(ids[4], {0, 180, 0}); }) == ".brb.bbb");
  CHECK(after([&](Scene& scene) { scene.setVisible(ids[5], false); }) == ".brb..bb");
  CHECK(after([&](Scene& scene) { scene.remove(ids[2]); }) == ".b.b..bb");
  CHECK(after([&](Scene& scene) {
          scene.addObject({.mesh = square, .material = paint, .position = {-1.5, 0.5, 0}, .scale = vec3(0.4F)});
        }) == ".bbb..bb");
  CHECK(after([&](Scene& scene) { scene.setMatrix(ids[7], glm::translate(mat4(1), {-17.5, 0, 0})); }) == "bbbb..b.");
  CHECK(after([&](Scene& scene) { scene.camera().position.x = scene.camera().target.x = 1; }) == "bbb..b..");
}

TEST_CASE_FIXTURE(Row, "a program adds effects, targets, a selection and an environment between frames") {
  files.provide("turn.frag", pixelStage("uniform sampler2D SceneColor;", "texture(SceneColor, uv).brga"));
  files.provide("show.frag", pixelStage("uniform sampler2D p_Feed;", "texture(p_Feed, uv)"));
  const auto effectOf = [](Scene& scene, const std::string& fragment, const Textures& textures = {}) {
    return Effect{scene.addMaterial({.vertex = "<sepia/screen.vert>", .fragment = fragment, .textures = textures})};
  };
  CHECK(after([&](Scene& scene) { scene.setEffects({effectOf(scene, "turn.frag")}); }) == "gggggggg");
  TargetId feed;
  CHECK(after([&](Scene& scene) {
          feed = scene.addTarget(
              {.name = "feed", .camera = Camera{.position = {2, 0, 3}, .target = {2, 0, 0}, .orthoHeight = 8}});
          scene.setEffects({effectOf(scene, "show.frag", {{"p_Feed", {.target = "feed"}}})});
        }) == "rrrrrr..");
  CHECK(after([&](Scene& scene) { scene.camera(feed).position.x = scene.camera(feed).target.x = -1; }) == ".rrrrrrr");
  CHECK(after([&](Scene& scene) {
          scene.setEffects({});
          scene.setSelection({.replaceBy = "kind"});
          scene.setEnvironment(Environment{.map = {.gradient = Gradient{{0, 0, 1}, {0, 0, 1}}}});
        }) == "bbbbbbbb");
}
