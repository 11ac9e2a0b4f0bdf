#pragma once

#include <bitset>

#include "core/assets/model.hpp"
#include "core/gl/mesh_buffers.hpp"
#include "core/gl/shader.hpp"
#include "core/gl/texture_object.hpp"
#include "core/render/cache.hpp"
#include "core/render/shader_family.hpp"
#include "core/scene/world.hpp"

namespace sepia {

struct DeviceModel {
  struct Part {
    std::optional<gl::MeshBuffers> buffers;         ///< Nothing if there is no device.
    std::bitset<essl::attributeLocations> streams;  ///< By location, those that the mesh has.
    int material;
  };

  std::string home;
  std::vector<Part> parts;
  std::vector<MaterialEntry> materials;
};

struct MaterialShaders {
  std::shared_ptr<ShaderFamily> family;
  std::shared_ptr<gl::Shader> chosen{};  ///< Null if it has never been good.
};

/// What is bound to one texture unit.
struct TextureUnit {
  std::shared_ptr<gl::TextureObject> texture;
  GLuint sampler = 0;
};

/// The GL objects that descriptions stand for, shared by all who ask for the same. Every getter may throw Pending,
/// adds its problems to `report`, and takes paths as relative to the file `home`.
class Resources {
 public:
  Resources(Files& files, const gl::Capabilities& capabilities, Importers importers)
      : files_(files), capabilities_(capabilities), importers_(std::move(importers)) {}

  /// The material's keywords win over the scene's.
  MaterialShaders shaders(const MaterialEntry& entry, const std::vector<std::string>& sceneKeywords,
                          const std::string& home, Diagnostics& report);
  /// Null if the mesh has never been good.
  std::shared_ptr<DeviceModel> model(const MeshEntry& entry, const std::string& home, Diagnostics& report);
  /// A blank one if the texture has never been good.
  TextureUnit texture(const Texture& texture, const essl::BasicType& type, Encoding encoding, const std::string& home,
                      const Location& askedAt, Diagnostics& report);
  TextureUnit blankTexture(const essl::BasicType& type);

  void dropUnused();
  Files& files() const { return files_; }

 private:
  std::shared_ptr<ShaderFamily> family(const essl::ShaderPaths& paths, const essl::Defines& defines);
  std::shared_ptr<gl::Shader> variant(const MaterialEntry& entry, const essl::ShaderPaths& paths,
                                      const essl::Defines& defines, Diagnostics& problems);
  GLuint sampler(const Texture& texture, const essl::BasicType& type, bool mipmaps);

  Files& files_;
  gl::Capabilities capabilities_;
  Importers importers_;
  Cache<ShaderFamily> families_;
  Cache<gl::Shader> shaders_;
  Cache<DeviceModel> models_;
  Cache<gl::TextureObject> textures_;
  std::map<const essl::BasicType*, std::shared_ptr<gl::TextureObject>> blanks_;
  std::map<std::string, gl::Object> samplers_;
};

}  // namespace sepia
