#include "core/app/platform.hpp"

#include <stdexcept>

#include "core/app/native/disk.hpp"
#include "core/gl/api.hpp"

namespace sepia {

Platform openPlatform(const RendererOptions& options) {
  const bool loaded = options.loadGl != nullptr ? sepiaLoadGLES2(reinterpret_cast<GLADloadfunc>(options.loadGl)) != 0
                                                : glGetString != nullptr;
  const auto* version = reinterpret_cast<const char*>(loaded ? glGetString(GL_VERSION) : nullptr);
  if (version == nullptr || !std::string_view(version).starts_with("OpenGL ES 3"))
    throw std::runtime_error("sepia: a Renderer needs a current OpenGL ES 3 context, and its options' loadGl");
  const auto disk = std::make_shared<Disk>(options.folder);
  return {gl::Capabilities::query(), {disk, &disk->files()}, [disk] { disk->refresh(); }};
}

}  // namespace sepia
