#include <cmath>

#include "tests/support/rendering.hpp"

using namespace sepia::test;

namespace {

/// Draws one pixel with this GLSL, which can call the lesson's own BRDF.
glm::vec3 probe(const std::string& body, const std::vector<std::string>& set) {
  const std::string scene = R"(format = 1
[material.probe]
vertex = "<sepia/screen.vert>"
fragment = "map.frag"
[[object]]
mesh = "quad"
material = "probe"
)";
  const std::string shader = R"(#version 300 es
precision highp float;
precision highp int;
#include "satin.glsl"
out vec4 color;
vec3 way(vec2 a) { return vec3(sin(a.x) * vec2(cos(a.y), sin(a.y)), cos(a.x)); }
float f(vec3 l, vec3 v) { return brdf(l, v, vec3(0, 0, 1), vec3(1, 0, 0), vec3(0, 1, 0)).r; }
float at(int a, int b, int c, int d) { return f(way(radians(vec2(a, b))), way(radians(vec2(c, d)))); }
void main() { color = vec4(0, 0, 0, 1); )" +
                             body + " }";
  return renderLesson("ashikhmin-shirley", {.set = set, .size = {4, 4}}, {{"scene.toml", scene}, {"map.frag", shader}})
      .centre();
}

/// The BRDF at three pairs of directions, each as theta and phi for the light and then for the eye.
glm::vec3 samples(const std::vector<std::string>& set) {
  return probe("color.rgb = vec3(at(0, 0, 0, 0), at(45, 90, 35, 270), at(80, 0, 75, 178));", set);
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

Picture cloth(const std::string& nu, const std::string& nv, const std::string& turn,
              const std::string& map = "damask.png") {
  return renderLesson("ashikhmin-shirley", {.set = {"p_Nu=" + nu, "p_Nv=" + nv, "p_Turn=" + turn,
                                                    "uniforms.p_s5Directions.file=" + map, "object.map.visible=false"},
                                            .size = {128, 72}});
}

}  // namespace

TEST_CASE("ashikhmin-shirley: swapping the exponents equals a quarter turn") {
  const Picture swapped = cloth("4", "80", "0");
  CHECK(shareDiffering(swapped, cloth("80", "4", "90"), 0.005F) == 0);
  CHECK(shareDiffering(swapped, cloth("80", "4", "0"), 0.005F) > 0.5);
}

TEST_CASE("ashikhmin-shirley: with equal exponents, the map cannot be seen") {
  CHECK(shareDiffering(cloth("30", "30", "0"), cloth("30", "30", "0", "fans.png"), 0.005F) == 0);
}

TEST_CASE("ashikhmin-shirley: it gives the reference values, also where h is n") {
  CHECK(samples({"p_Rd=0,0,0", "p_Rs=0.9,0.9,0.9", "p_Nu=10", "p_Nv=100"}) / glm::vec3(1.1936F, 1.29926F, 16.0458F) ==
        one());
  CHECK(samples({"p_Rd=0.5,0.5,0.5", "p_Rs=0.05,0.05,0.05", "p_Nu=100", "p_Nv=10"}) /
            glm::vec3(0.239053F, 0.254647F, 6.85221F) ==
        one());
}

TEST_CASE("ashikhmin-shirley: a white base and its gloss together reflect less than they receive") {
  CHECK(albedo({"p_Rd=1,1,1", "p_Rs=0.05,0.05,0.05", "p_Nu=10", "p_Nv=10"}) ==
        near({0.95511F, 0.92918F, 0.76873F}, 0.002F));
}
