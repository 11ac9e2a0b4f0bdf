#include <cmath>
#include <numbers>

#include "tests/support/rendering.hpp"

using namespace sepia::test;

namespace {

/// Draws one pixel with this GLSL, which can call the lesson's own BRDF.
glm::vec3 probe(const std::string& body, const std::vector<std::string>& set) {
  const std::string scene = R"(format = 1
[material.probe]
vertex = "<sepia/screen.vert>"
fragment = "term.frag"
[[object]]
mesh = "quad"
material = "probe"
)";
  const std::string shader = R"(#version 300 es
precision highp float;
precision highp int;
#include "facets.glsl"
out vec4 color;
vec3 way(vec2 a) { return vec3(sin(a.x) * vec2(cos(a.y), sin(a.y)), cos(a.x)); }
float f(vec3 l, vec3 v) { return brdf(l, v, vec3(0, 0, 1), vec3(1, 0, 0), vec3(0, 1, 0)).r; }
float at(int a, int b, int c, int d) { return f(way(radians(vec2(a, b))), way(radians(vec2(c, d)))); }
void main() { color = vec4(0, 0, 0, 1); )" +
                             body + " }";
  return renderLesson("cook-torrance", {.set = set, .size = {4, 4}}, {{"scene.toml", scene}, {"term.frag", shader}})
      .centre();
}

/// The BRDF at three pairs of directions, each as theta and phi for the light and then for the eye.
glm::vec3 samples(const std::vector<std::string>& set) {
  return probe("color.rgb = vec3(at(45, 0, 35, 180), at(70, 10, 70, 10), at(80, 0, 75, 178));", set);
}

/// For a ratio to a row of tests/lab/reference/brdf_reference.csv. A half float keeps three digits.
Near one() { return near(glm::vec3(1), 0.002F); }

/// The share of the light that is reflected, when it comes from 0, 30 and 60 degrees off the normal.
glm::vec3 albedo(const std::vector<std::string>& set) {
  return probe(R"(
    for (int i = 0; i < 4096; ++i) {
        vec2 angles = (vec2(i / 64, i % 64) + 0.5) / 64.0 * vec2(0.5, 1.0) * sepiaPi;  // Half, by symmetry.
        vec3 v = way(angles);
        vec3 values = vec3(f(way(vec2(0)), v), f(way(vec2(sepiaPi / 6.0, 0)), v), f(way(vec2(sepiaPi / 3.0, 0)), v));
        color.rgb += values * v.z * sin(angles.x) * sepiaPi * sepiaPi / 4096.0;
    })",
               set);
}

}  // namespace

TEST_CASE("cook-torrance: white GGX of roughness 1 keeps 1 - ln 2 of the light head-on") {
  CHECK(albedo({"p_F0=1,1,1", "p_Roughness=1", "p_Masking=0"}) == near({0.30685F, 0.33519F, 0.45069F}, 0.001F));
  // With no G, f is 1 / (4 pi (n.l) (n.v)), which integrates to 1 / (2 n.l).
  CHECK(albedo({"p_F0=1,1,1", "p_Roughness=1", "p_Masking=4"}) == near({0.5F, 0.57735F, 1}, 0.001F));
}

TEST_CASE("cook-torrance: the masking terms give the reference values") {
  const auto with = [](const std::string& masking) {
    return samples({"p_F0=0.9,0.9,0.9", "p_Roughness=0.7", "p_Masking=" + masking});
  };
  const glm::vec3 correlated = glm::vec3(0.452477F, 0.105594F, 2.58775F);
  const glm::vec3 separable = with("1");
  CHECK(with("0") / correlated == one());
  CHECK(separable / glm::vec3(0.4518F, 0.0988405F, 2.13825F) == one());
  CHECK(with("2") / glm::vec3(0.422995F, 0.0818012F, 1.76857F) == one());
  CHECK_FALSE(separable / correlated == one());

  // V-cavities hide nothing near the mirror direction. With the lamp at the eye, G is 2 (n.l)^2.
  const float cosine = std::cos(glm::radians(70.0F));
  CHECK(with("3") / with("4") == near({1, 2 * cosine * cosine, 1}, 0.002F));
}

TEST_CASE("cook-torrance: with the lamp at the eye, the middles of the balls read 1 / (pi alpha^2), F0 and 1") {
  const auto middle = [](const std::string& ball, const std::string& x) {
    return renderLesson(
               "cook-torrance",
               {.set = {"values.angle=0", "p_Roughness=0.7", "object." + ball + ".position=0,0,0",
                        "object.f.position=" + x + ",0,0", "camera.terms.target=0,0,0", "object.knot.visible=false"},
                .size = {258, 130}})
        .pixel(193, 97);
  };
  CHECK(middle("d", "9") == near(glm::vec3(1 / (std::numbers::pi_v<float> * 0.49F * 0.49F))));
  CHECK(middle("f", "0") == near({1, 0.6F, 0.18F}));
  CHECK(middle("g", "9") == near(glm::vec3(1)));
}
