#include "tests/inspect/inspected.hpp"

using namespace sepia;
using namespace sepia::test;

namespace {

const std::string plainVertex = R"(#version 300 es
in vec3 SE_ModelPosition;
in vec2 SE_TexCoord0;
uniform mat4 WVPMatrix;
out vec2 uv;
void main() { uv = SE_TexCoord0; gl_Position = WVPMatrix * vec4(SE_ModelPosition, 1); })";

/// One way to lose a quad that is otherwise plain to see.
struct Fault {
  const char* cause;
  const char* words;
  std::string objectKeys{};
  std::string materialKeys{};
  std::string pixel = pixelStage("", "vec4(1)");
  std::string vertex = plainVertex;
  std::string rest{};
};

Explanation explained(const Fault& fault) {
  const std::string scene = "[material.m]\nvertex = 'a.vert'\nfragment = 'a.frag'\n" + fault.materialKeys + "\n" +
                            quad("m", "name = 'it'\n" + fault.objectKeys) + fault.rest;
  Inspected inspected({{"scene.toml", scene}, {"a.vert", fault.vertex}, {"a.frag", fault.pixel}});
  return inspected.inspector.explain(Inspected::size, 0);
}

const std::string wall = "[[object]]\nname = 'wall'\nmesh = 'quad'\nscale = 3\n";
const std::string litPixel =
    pixelStage("uniform vec3 Light0Diffuse, Light0WorldDirection;", "vec4(Light0Diffuse * -Light0WorldDirection.z, 1)");

}  // namespace

TEST_CASE("each way of losing an object is named") {
  const std::vector<Fault> faults{
      {"visible", "can be seen"},
      {"hidden", "visible = false", "visible = false"},
      {.cause = "hidden",
       .words = "belongs to wall",
       .objectKeys = "parent = 'wall'",
       .rest = wall + "visible = false"},
      {.cause = "hidden",
       .words = "camera leaves it out",
       .objectKeys = "tags.kind = 'x'",
       .rest = "[camera]\nhide.kind = 'x'"},
      {"off-screen", "to the right", "position = [9, 0, 0]"},
      {"off-screen", "above", "position = [0, 9, 0]"},
      {"behind-camera", "behind the camera", "position = [0, 0, 5]"},
      {.cause = "behind-camera",
       .words = "behind the camera",
       .objectKeys = "position = [0, 0, 5]",
       .rest = "[camera]\northo_height = 4"},
      {"clipped", "far plane, which is at 100", "position = [0, 0, -200]\nscale = 50"},
      {"clipped", "near plane", "position = [0, 0, 2.95]\nscale = 0.01"},
      {"too-small", "covers no pixel", "scale = 0"},
      {"back-face", "turned away", "rotation = [0, 180, 0]"},
      {"back-face", "cull = \"front\"", "", "cull = 'front'"},
      {.cause = "depth", .words = "hidden by wall", .rest = wall + "position = [0, 0, 1]"},
      {.cause = "depth",
       .words = "drawn later",
       .materialKeys = "depth_write = false\nqueue = 1500",
       .rest = wall + "position = [0, 0, -1]"},
      {"depth", "depth_test", "", "depth_test = 'greater'"},
      {"stencil", "reference is 3", "", "stencil = { test = 'equal', reference = 3 }"},
      {"colour-mask", "color_mask", "", "color_mask = 'none'"},
      {.cause = "discarded", .words = "discards", .pixel = pixelStage("", "vec4(1); if (uv.x < 2.0) discard")},
      {"alpha-zero", "alpha is 0", "", "blend = 'alpha'", pixelStage("", "vec4(1, 1, 1, 0)")},
      {.cause = "nan-position",
       .words = "not a number",
       .vertex = replaced(plainVertex, "SE_ModelPosition, 1", "SE_ModelPosition * sqrt(uv.x - 2.0), 1")},
      {.cause = "nan-colour", .words = "not a number", .pixel = pixelStage("", "vec4(sqrt(uv.x - 2.0))")},
      {.cause = "no-texture",
       .words = "'p_s0Base' has no texture",
       .pixel = pixelStage("uniform sampler2D p_s0Base;", "texture(p_s0Base, uv)")},
      {.cause = "no-light", .words = "no [[light]]", .pixel = litPixel},
      {.cause = "no-light", .words = "other side", .pixel = litPixel, .rest = "[[light]]\ndirection = [0, 0, 1]"},
      {.cause = "misspelt",
       .words = "did you mean 'WVPMatrix'",
       .vertex = replaced(plainVertex, "WVPMatrix", "WVPMatirx")},
      {.cause = "misspelt",
       .words = "did you mean 'MaterialDiffuse'",
       .pixel = pixelStage("uniform vec4 MaterialDifuse;", "MaterialDifuse")},
      {.cause = "unset-uniform", .words = "'p_Tint'", .pixel = tinted},
      {.cause = "black", .words = "writes black", .pixel = pixelStage("", "vec4(0, 0, 0, 1)")},
      {.cause = "broken", .words = "error", .pixel = "oops"},
  };
  for (const Fault& fault : faults) {
    const Explanation why = explained(fault);
    INFO(std::string(fault.words), " / ", why.text);
    CHECK(why.cause == fault.cause);
    CHECK(why.text.find(fault.words) != std::string::npos);
  }
}

TEST_CASE("an object is followed through a batch, the deferred path and a second view, and a line is named") {
  const std::string crowd =
      "light = [{}]\n[[object]]\nmesh = 'sphere'\ncount = 5\nscale = 0.3\neach.position = 'vec3(0, 0, -index)'\n";
  for (const char* path : {"forward", "forward-add", "light-prepass", "deferred"}) {
    Inspected inspected({{"scene.toml", std::string("output.path = '") + path + "'\n" + crowd}});
    CHECK(inspected.inspector.explain(Inspected::size, 0).cause == "visible");
    CHECK(inspected.inspector.explain(Inspected::size, 3).text == "It is hidden by object[0] (sphere).");
  }
  Inspected two({{"scene.toml", crowd + "[[view]]\nrect = [0, 0, 0.5, 1]\n[[view]]\nrect = [0.5, 0, 0.5, 1]\nset = { "
                                        "'camera.position' = [20, 0, 0] }"}});
  CHECK(two.inspector.explain(Inspected::size, 3).cause == "visible");
  CHECK(explained({.pixel = pixelStage("", "vec4(1);\n\nif (uv.x < 2.0) discard")}).where.line == 8);
}
