#include "core/app/native/snapshot.hpp"

#include "core/gl/target.hpp"
#include "essl/text.hpp"

namespace sepia {

Image takeSnapshot(glm::ivec2 size, bool raw, const gl::Capabilities& capabilities,
                   const std::function<void(const Destination&)>& draw) {
  if (raw && !capabilities.floatTargets)
    throw InputError({}, "device", "this device has no float targets, which a .pfm needs");
  if (std::max(size.x, size.y) > capabilities.textureSide) {
    throw InputError(
        {}, "device",
        concat("this device draws pictures of at most ", std::to_string(capabilities.textureSide), " pixels a side"));
  }
  const gl::Target target({size, static_cast<GLenum>(raw ? GL_RGBA16F : GL_RGBA8)});
  draw({target.framebuffer(), size, raw});
  Image image{size.x, size.y, raw ? Image::Depth::Radiance : Image::Depth::Bits8};
  raw ? image.floats.resize(image.pixels() * 4) : image.bytes.resize(image.pixels() * 4);
  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer());
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, raw ? GL_FLOAT : GL_UNSIGNED_BYTE,
               raw ? static_cast<void*>(image.floats.data()) : image.bytes.data());
  return image;
}

}  // namespace sepia
