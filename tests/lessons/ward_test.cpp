#include <cmath>

#include "tests/support/rendering.hpp"

using namespace sepia::test;

namespace {

/// Draws one pixel with this GLSL, which can call the lesson's own BRDF.
glm::vec3 probe(const std::string& body, const std::vector<std::string>& set) {
  const std::string scene = R"(format = 1
[material.probe]
vertex = "<sepia/screen.vert>"
fragment = "backdrop.frag"
[[object]]
mesh = "quad"
material = "probe"
)";
  const std::string shader = R"(#version 300 es
precision highp float;
precision highp int;
#include "brushed.glsl"
out vec4 color;
vec3 way(vec2 a) { return vec3(sin(a.x) * vec2(cos(a.y), sin(a.y)), cos(a.x)); }
float f(vec3 l, vec3 v) { return brdf(l, v, vec3(0, 0, 1), vec3(1, 0, 0), vec3(0, 1, 0)).r; }
float at(int a, int b, int c, int d) { return f(way(radians(vec2(a, b))), way(radians(vec2(c, d)))); }
void main() { color = vec4(0, 0, 0, 1); )" +
                             body + " }";
  return renderLesson("ward", {.set = set, .size = {4, 4}}, {{"scene.toml", scene}, {"backdrop.frag", shader}})
      .centre();
}

/// The BRDF at three pairs of directions, each as theta and phi for the light and then for the eye.
glm::vec3 samples(const std::vector<std::string>& set) {
  return probe("color.rgb = vec3(at(45, 0, 35, 180), at(45, 90, 35, 270), at(80, 0, 75, 178));", set);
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

/// The lesson's metal under its lamps, without the room or the scratches.
Picture lit(const std::string& along, const std::string& across, const std::string& turn) {
  return renderLesson("ward", {.set = {"environment.intensity=0", "p_Scratches=0", "uniforms.p_Along=" + along,
                                       "uniforms.p_Across=" + across, "p_Turn=" + turn},
                               .size = {160, 96}});
}

}  // namespace

TEST_CASE("ward: with equal slopes, turning the tangent changes nothing") {
  CHECK(shareDiffering(lit("0.2", "0.2", "0"), lit("0.2", "0.2", "50"), 0.01F) == 0);
  CHECK(shareDiffering(lit("0.06", "0.35", "0"), lit("0.06", "0.35", "50"), 0.01F) > 0.1);
}

TEST_CASE("ward: both forms give the reference values") {
  const auto with = [](const std::string& bounded) {
    return samples({"p_Metal=1,1,1", "p_Along=0.1", "p_Across=0.4", "p_Bounded=" + bounded});
  };
  CHECK(with("false") / glm::vec3(1.21586F, 2.49189F, 7.37693F) == one());
  CHECK(with("true") / glm::vec3(1.60112F, 3.28147F, 33.7184F) == one());
}

TEST_CASE("ward: at 60 degrees the first form keeps 48% of the light, and the bounded one 94%") {
  const auto with = [](const std::string& bounded) {
    return albedo({"p_Metal=1,1,1", "p_Along=0.15", "p_Across=0.15", "p_Bounded=" + bounded});
  };
  CHECK(with("false") == near({0.93755F, 0.81336F, 0.47569F}, 0.002F));
  CHECK(with("true") == near({0.9775F, 0.97354F, 0.93982F}, 0.002F));
}
