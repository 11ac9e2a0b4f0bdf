#include "core/gl/capabilities.hpp"

#include "core/gl/api.hpp"
#include "essl/text.hpp"

namespace sepia::gl {

Capabilities Capabilities::query() {
  const auto limit = [](GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
  };
  const std::string_view extensions = reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS));
  return {.floatTargets =
              listed(extensions, "GL_EXT_color_buffer_float") || listed(extensions, "GL_EXT_color_buffer_half_float"),
          .textureSide = std::min(limit(GL_MAX_TEXTURE_SIZE), limit(GL_MAX_RENDERBUFFER_SIZE)),
          .textureLayers = limit(GL_MAX_ARRAY_TEXTURE_LAYERS),
          .volumeSide = limit(GL_MAX_3D_TEXTURE_SIZE),
          .textureUnits = limit(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS)};
}

}  // namespace sepia::gl
