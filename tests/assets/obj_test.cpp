#include "core/assets/obj.hpp"

#include "tests/support/files.hpp"
#include "tests/support/mutation.hpp"

using namespace sepia;
using namespace sepia::test;

namespace {

const std::string square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

Model read(const std::string& path, const Texts& texts = {}, Diagnostics* warnings = nullptr) {
  Files files = filesWith(texts);
  Diagnostics ignored;
  return readObj(files, path, warnings != nullptr ? *warnings : ignored);
}

Geometry geometryOf(const std::string& text) { return read("a.obj", {{"a.obj", text}}).parts.at(0).geometry; }

/// Half the cross product of each triangle's edges.
std::vector<vec3> areasOf(const Geometry& geometry) {
  std::vector<vec3> areas;
  for (size_t i = 0; i < geometry.indices.size(); i += 3) {
    const auto at = [&](size_t corner) { return geometry.positions[geometry.indices[i + corner]]; };
    areas.push_back(glm::cross(at(1) - at(0), at(2) - at(0)) / 2.0F);
  }
  return areas;
}

void checkCovers(const Geometry& geometry, size_t triangles, double area) {
  double sum = 0;
  for (const vec3 one : areasOf(geometry)) {
    REQUIRE(one.z >= -1e-6);
    sum += one.z;
  }
  CHECK(geometry.indices.size() == 3 * triangles);
  CHECK(sum == doctest::Approx(area).epsilon(1e-4));
}

}  // namespace

TEST_CASE("a quad and a concave face become four triangles that face +Z") {
  checkCovers(read("obj-quad-and-concave/model.obj").parts.at(0).geometry, 4, 4);
}

TEST_CASE("any star-shaped polygon is covered exactly") {
  std::mt19937 random(2);
  for (int round = 0; round < rounds(100); ++round) {
    const size_t corners = 4 + random() % 30;
    std::vector<vec2> points;
    std::string text;
    std::string face = "f";
    for (size_t i = 0; i < corners; ++i) {
      const double angle = 6.283185307 * static_cast<double>(i) / static_cast<double>(corners);
      points.emplace_back(glm::dvec2(std::cos(angle), std::sin(angle)) *
                          (1.0 + static_cast<double>(random() % 1000) / 100));
      text += "v " + std::to_string(points.back().x) + " " + std::to_string(points.back().y) + " 0\n";
      face += " " + std::to_string(i + 1);
    }
    double shoelace = 0;
    for (size_t i = 0; i < corners; ++i)
      shoelace += (points[i].x * points[(i + 1) % corners].y - points[i].y * points[(i + 1) % corners].x) / 2;
    checkCovers(geometryOf(text + face), corners - 2, shoelace);
  }
}

TEST_CASE("mirrored UVs flip the tangent and its sign, and split the seam") {
  const Geometry geometry = read("obj-mirrored-uv/model.obj").parts.at(0).geometry;
  CHECK(geometry.positions.size() == 8);
  for (size_t corner = 0; corner < geometry.indices.size(); ++corner) {
    const float side = corner < 6 ? 1 : -1;
    CHECK(geometry.tangents[geometry.indices[corner]] == vec4(side, 0, 0, side));
  }
}

TEST_CASE("missing normals are smooth over a gentle fold and hard over a sharp one") {
  const auto fold = [](const std::string& drop) {
    return geometryOf("v 0 0 0\nv 0 1 0\nv -1 0 " + drop + "\nv 1 0 " + drop + "\nf 1 2 3\nf 2 1 4");
  };
  const Geometry gentle = fold("-0.2");
  CHECK(gentle.positions.size() == 4);
  CHECK(gentle.normals[0] == near({0, 0, 1}));
  const Geometry sharp = fold("-1");
  CHECK(sharp.positions.size() == 6);
  CHECK(sharp.normals[sharp.indices[0]] == near({-0.7071, 0, 0.7071}));
  CHECK(sharp.normals[sharp.indices[4]] == near({0.7071, 0, 0.7071}));
}

TEST_CASE("files as exporters and people write them give the same mesh") {
  const Geometry clean = geometryOf(square + "f 1 2 3 4\n");
  for (const std::string& text :
       {savedOnWindows(square + "f 1 2 3 4\n"), square + "f -4 -3 -2 -1", square + "  F\t1  2 \\\n 3 4 # \xE9\xFF\n",
        square + "o a\ng b\ns 1\nf 1/ 2/ 3// 4//#x",
        std::string("v 0 0 0 1\rv +1 0. .0\rv 1e0 1.0E+0 0\rv -0 1 0\rf 1 2 3 4\r")}) {
    CAPTURE(text);
    CHECK(geometryOf(text).positions == clean.positions);
    CHECK(geometryOf(text).indices == clean.indices);
  }
}

TEST_CASE("a faulty statement is an error on its line") {
  for (const std::string line : {"f 1 2 5", "f 0 1 2", "f 1 2", "f 1/1 2/1 3/1", "f 1 2 x", "f -5 1 2",
                                 "f 1 2 99999999999999999999", "v 1 2", "v 1 2 nan", "v 1,5 2 3", "v 1e99 0 0"}) {
    CAPTURE(line);
    CHECK(brief(refusalOf([&] { geometryOf(square + line); })) == "a.obj:5 mesh");
  }
}

TEST_CASE("each material is a part, with its colour and image") {
  const std::string model = "mtllib my lib.mtl\n" + square + "usemtl Red\nf 1 2 3\nusemtl wood\nf 1 3 4\n";
  const std::string library = "newmtl red\nKd 1 0 0\nd 0.5\nnewmtl wood\nmap_Kd -s 1 1 1 C:\\art\\oak plank.png\n";
  const Model read1 = read("m/a.obj", {{"m/a.obj", model}, {"m/my lib.mtl", library}, {"m/oak plank.png", ""}});
  REQUIRE(read1.parts.size() == 2);
  CHECK(read1.materials.at(read1.parts[0].material).diffuse == vec4(1, 0, 0, 0.5));
  CHECK(read1.materials.at(read1.parts[1].material).textures.at("p_s0Base").file == "oak plank.png");
  Diagnostics warnings;
  CHECK(read("a.obj", {{"a.obj", model}}, &warnings).parts.size() == 2);
  CHECK(brief(warnings) == "a.obj:1 missing-file");
}

TEST_CASE("a damaged file is refused by name, or gives a mesh whose indices are in range") {
  std::mt19937 random(3);
  const std::string original = filesWith().read("obj-mirrored-uv/model.obj") + "f 1 2 3 6 5 4\nl 1 2 3\n";
  for (int round = 0; round < rounds(1000); ++round) {
    const std::string text = mutated(original, random);
    const Diagnostics refusal = refusalOf([&] {
      for (const ModelPart& part : read("a.obj", {{"a.obj", text}}).parts)
        REQUIRE(std::ranges::max(part.geometry.indices) < part.geometry.positions.size());
    });
    if (!refusal.empty()) REQUIRE(refusal[0].where.file == "a.obj");
  }
}
