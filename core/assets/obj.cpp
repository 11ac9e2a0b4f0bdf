#include "core/assets/obj.hpp"

#include <charconv>
#include <tuple>

#include "core/assets/mtl.hpp"
#include "core/assets/triangulate.hpp"
#include "core/assets/wavefront_lines.hpp"
#include "essl/text.hpp"

namespace sepia {
namespace {

class ObjReader {
 public:
  ObjReader(Files& files, const std::string& path, Diagnostics& warnings)
      : files_(files), path_(path), warnings_(warnings), lines_(files.read(path), path) {}

  Model read() {
    while (lines_.next()) statement();
    Model model;
    for (auto& [key, part] : parts_) {
      if (part.geometry.indices.empty()) continue;
      const auto material = materials_.find(key.first);
      const bool described = material != materials_.end();
      if (described) model.materials.push_back(material->second);
      if (colors_.empty()) part.geometry.colors[0].clear();
      if (uvs_.empty()) part.geometry.uvs[0].clear();
      complete(part.geometry, Smoothing::BelowCrease);
      model.parts.push_back({std::move(part.geometry), described ? static_cast<int>(model.materials.size()) - 1 : -1});
    }
    return model;
  }

 private:
  struct Part {
    Geometry geometry;
    std::map<std::tuple<int, int, int>, uint32_t> vertices;
  };

  void statement() {
    const std::string& keyword = lines_.keyword();
    const size_t count = lines_.words().size();
    if (keyword == "v") {
      if (positions_.size() == maxVertices)
        lines_.refuse("the file has more than " + std::to_string(maxVertices) + " vertices");
      positions_.push_back(lines_.triple(0));
      if (count >= 6) {
        colors_.resize(positions_.size(), vec3(1));
        colors_.back() = lines_.triple(3);
      }
    } else if (keyword == "vt") {
      uvs_.emplace_back(lines_.number(0), count > 1 ? lines_.number(1) : 0);
    } else if (keyword == "vn") {
      normals_.push_back(unitOrZero(lines_.triple(0)));
    } else if (keyword == "f") {
      if (count < 3 || count > maxPolygonCorners)
        lines_.refuse(concat("a face needs 3 to ", std::to_string(maxPolygonCorners), " corners, and this has ",
                             std::to_string(count)));
      Part& part = partFor(Primitive::Triangles);
      std::vector<uint32_t> polygon = corners(part);
      triangulate(part.geometry.positions, std::move(polygon), part.geometry.indices);
    } else if (keyword == "l") {
      Part& part = partFor(Primitive::Lines);
      const std::vector<uint32_t> line = corners(part);
      for (size_t i = 1; i < line.size(); ++i)
        part.geometry.indices.insert(part.geometry.indices.end(), {line[i - 1], line[i]});
    } else if (keyword == "usemtl") {
      material_ = lowerCase(lines_.rest());
    } else if (keyword == "mtllib") {
      libraries();
    }
  }

  /// The statement holds one name with spaces in it, or several names.
  void libraries() {
    const auto load = [&](const std::string& name) {
      const bool exists = files_.find(resolvePath(path_, name)) != nullptr;
      if (exists) readMtl(files_, path_, name, materials_, warnings_);
      return exists;
    };
    if (load(lines_.rest())) return;
    bool any = false;
    for (const std::string_view word : lines_.words()) any |= load(std::string(word));
    if (!any)
      warnings_.push_back({lines_.where(), Severity::Warning, "missing-file",
                           concat("cannot read ", quote(lines_.rest()), ", so the model has the default material")});
  }

  Part& partFor(Primitive primitive) {
    Part& part = parts_[{material_, primitive}];
    part.geometry.primitive = primitive;
    return part;
  }

  /// A 1-based or backward index as a 0-based one; -1 if it is left out.
  int index(std::string_view text, size_t count, const char* what) const {
    if (text.empty()) return -1;
    long long value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
      lines_.refuse(quote(text.substr(0, 40)) + " is not an index");
    const long long resolved = value < 0 ? static_cast<long long>(count) + value : value - 1;
    if (resolved < 0 || resolved >= static_cast<long long>(count)) {
      lines_.refuse(concat("there is no ", what, " ", text, ": they count from 1, and ", std::to_string(count),
                           " come before this line"));
    }
    return static_cast<int>(resolved);
  }

  std::vector<uint32_t> corners(Part& part) {
    std::vector<uint32_t> result;
    for (const std::string_view word : lines_.words()) {
      std::vector<std::string_view> fields = split(word, '/');
      if (fields.size() > 3 || fields[0].empty())
        lines_.refuse(quote(word.substr(0, 40)) + " is not a corner; write v, v/vt, v//vn or v/vt/vn");
      fields.resize(3);
      const int position = index(fields[0], positions_.size(), "vertex");
      const int uv = index(fields[1], uvs_.size(), "texture coordinate");
      const int normal = index(fields[2], normals_.size(), "normal");
      Geometry& geometry = part.geometry;
      const auto [vertex, added] =
          part.vertices.try_emplace({position, uv, normal}, static_cast<uint32_t>(geometry.positions.size()));
      if (added) {
        geometry.positions.push_back(positions_[position]);
        geometry.colors[0].emplace_back(static_cast<size_t>(position) < colors_.size() ? colors_[position] : vec3(1),
                                        1);
        geometry.uvs[0].push_back(uv < 0 ? vec2(0) : uvs_[uv]);
        geometry.normals.push_back(normal < 0 ? vec3(0) : normals_[normal]);
      }
      result.push_back(vertex->second);
    }
    return result;
  }

  Files& files_;
  const std::string& path_;
  Diagnostics& warnings_;
  WavefrontLines lines_;
  std::vector<vec3> positions_;
  std::vector<vec3> colors_;
  std::vector<vec3> normals_;
  std::vector<vec2> uvs_;
  std::string material_;
  std::map<std::string, Material> materials_;
  std::map<std::pair<std::string, Primitive>, Part> parts_;
};

}  // namespace

Model readObj(Files& files, const std::string& path, Diagnostics& warnings) {
  return ObjReader(files, path, warnings).read();
}

}  // namespace sepia
