#include "core/assets/mtl.hpp"

#include "core/assets/wavefront_lines.hpp"
#include "essl/text.hpp"

namespace sepia {
namespace {

vec3 colour(const WavefrontLines& lines) { return lines.words().size() == 1 ? vec3(lines.number(0)) : lines.triple(0); }

/// What follows a map's options, such as `-s 1 1 1` or `-clamp on`.
std::string mapFile(const WavefrontLines& lines) {
  const auto& words = lines.words();
  size_t at = 0;
  while (at + 1 < words.size() && words[at].starts_with('-')) {
    at += 2;
    while (at + 1 < words.size() && parseNumber(words[at])) ++at;
  }
  return lines.rest(at);
}

void setAlpha(Material& material, float alpha) {
  material.diffuse.a = alpha;
  material.blend = alpha < 1 ? blend::alpha : blend::off;
}

}  // namespace

void readMtl(Files& files, const std::string& objPath, const std::string& library,
             std::map<std::string, Material>& materials, Diagnostics& warnings) {
  const std::string path = resolvePath(objPath, library);
  WavefrontLines lines(files.read(path), path);
  Material unnamed;
  Material* material = &unnamed;
  while (lines.next()) {
    const std::string& keyword = lines.keyword();
    if (keyword == "newmtl") material = &materials[lowerCase(lines.rest())];
    if (keyword == "ks") material->specular = colour(lines);
    if (keyword == "ke") material->emissive = colour(lines);
    if (keyword == "ns") material->shininess = std::max(lines.number(0), 1.0F);
    if (keyword == "d") setAlpha(*material, lines.number(lines.words().size() > 1 ? 1 : 0));
    if (keyword == "kd") {
      // Exporters write white or black for Ka whatever the colour is, so Kd serves for both.
      material->ambient = colour(lines);
      material->diffuse = vec4(material->ambient, material->diffuse.a);
    }
    if (keyword == "map_kd") {
      std::string file = resolvePath(library, mapFile(lines));
      // Exporters often write a path from their own machine, for an image that travels beside the model.
      if (files.find(resolvePath(objPath, file)) == nullptr) file = resolvePath(library, fileNameOf(file));
      if (files.find(resolvePath(objPath, file)) != nullptr) {
        paintWith(*material, {.file = file, .upright = false});
      } else {
        warnings.push_back({lines.where(), Severity::Warning, "missing-file",
                            concat("cannot read the image ", quote(mapFile(lines)), ", so the material is plain")});
      }
    }
  }
}

}  // namespace sepia
