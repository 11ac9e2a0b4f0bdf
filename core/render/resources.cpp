#include "core/render/resources.hpp"

#include "essl/text.hpp"

namespace sepia {
namespace {

template <class... Small>
std::string digits(Small... values) {
  return {static_cast<char>('0' + static_cast<int>(values))...};
}

}  // namespace

std::shared_ptr<gl::Shader> Resources::shader(const MaterialEntry& entry, const std::string& home,
                                              Diagnostics& report) {
  const Material& material = entry.material;
  const essl::ShaderPaths paths{resolvePath(home, material.vertex), resolvePath(home, material.fragment)};
  const bool blended = material.blend != blend::off;
  std::string key = concat(paths.vertex, "\n", paths.pixel, "\n", digits(blended));
  for (const auto& [name, value] : material.defines) key += concat("\n", name, "=", value);

  const auto make = [&](Diagnostics& found) -> std::shared_ptr<gl::Shader> {
    auto pair = essl::loadPair(paths, material.defines, files_.sourceReader());
    found = pair->diagnostics;
    return hasErrors(found) ? nullptr : std::make_shared<gl::Shader>(std::move(pair), blended, capabilities_);
  };
  // Both are asked for at once, so that a browser fetches them side by side.
  if (!paths.pixel.starts_with('<')) files_.request(paths.pixel);
  Diagnostics problems;
  auto made = shaders_.get(key, files_, problems, entry.fragmentAt, make,
                           [](gl::Shader& shader) { return shader.plain().finish(); });
  // A stage that is missing is the fault of the line that names it.
  for (Diagnostic& problem : problems) {
    const std::string path = problem.where.file;
    if (problem.code != "missing-file" || problem.where.line > 0) continue;
    if (!path.starts_with('<')) problem.message = files_.whyUnreadable(path);
    problem.where = path == paths.vertex ? entry.vertexAt : entry.fragmentAt;
  }
  merge(report, problems);
  return made;
}

std::shared_ptr<DeviceModel> Resources::model(const MeshEntry& entry, const std::string& home, Diagnostics& report) {
  const Mesh& mesh = entry.mesh;
  const std::string path = namesModelFile(mesh.source) ? resolvePath(home, mesh.source) : mesh.source;
  const std::string key = mesh.source.empty() ? std::to_string(entry.stamp)
                                              : concat(path, "\n", std::to_string(mesh.segments), digits(mesh.fit));
  return models_.get(key, files_, report, entry.where, [&](Diagnostics& problems) {
    Model model = loadModel(mesh, home, files_, importers_, problems);
    auto made = std::make_shared<DeviceModel>();
    made->home = path;
    for (ModelPart& part : model.parts)
      made->parts.push_back({gl::MeshBuffers(std::move(part.geometry)), part.material});
    for (Material& material : model.materials) made->materials.emplace_back("", std::move(material));
    return made;
  });
}

TextureUnit Resources::texture(const Texture& texture, const essl::BasicType& type, Encoding encoding,
                               const std::string& home, const Location& askedAt, Diagnostics& report) {
  std::vector<std::string> paths = texture.files.empty() ? std::vector{texture.file} : texture.files;
  for (std::string& path : paths) path = resolvePath(home, path);
  const bool srgb = texture.colorSpace == ColorSpace::Srgb && encoding == Encoding::Srgb;
  const bool mipmaps = hasMipmaps(texture) && !type.isInteger() && type.sampler != essl::SamplerKind::Volume;
  const std::string key = concat(type.name, digits(srgb, mipmaps, texture.upright), join(paths, "\n"));
  auto object = textures_.get(key, files_, report, askedAt, [&](Diagnostics&) {
    for (const std::string& path : paths) files_.request(path);
    for (const std::string& path : paths) files_.read(path);
    std::vector<Image> images;
    images.reserve(paths.size());
    for (const std::string& path : paths) images.push_back(decodeImage(files_.read(path), path, texture.upright));
    return std::make_shared<gl::TextureObject>(gl::makeTexture(std::move(images), type, srgb, mipmaps, capabilities_));
  });
  return object ? TextureUnit{std::move(object), sampler(texture, type, mipmaps)} : blankTexture(type);
}

TextureUnit Resources::blankTexture(const essl::BasicType& type) {
  std::shared_ptr<gl::TextureObject>& blank = blanks_[&type];
  if (!blank) blank = std::make_shared<gl::TextureObject>(gl::makeBlankTexture(type, capabilities_));
  return {blank, sampler({.filter = Filter::Nearest}, type, false)};
}

GLuint Resources::sampler(const Texture& texture, const essl::BasicType& type, bool mipmaps) {
  gl::Object& object = samplers_[digits(texture.wrap, texture.wrapV.value_or(texture.wrap), texture.filter, mipmaps,
                                        type.isInteger(), type.shadow)];
  if (object.id() == 0) object = gl::makeSampler(texture, type, mipmaps);
  return object.id();
}

void Resources::dropUnused() {
  shaders_.dropUnused();
  models_.dropUnused();
  textures_.dropUnused();
}

}  // namespace sepia
