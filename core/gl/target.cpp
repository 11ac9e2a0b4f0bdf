#include "core/gl/target.hpp"

#include <algorithm>

#include "essl/diagnostics.hpp"
#include "essl/text.hpp"

namespace sepia::gl {

Target::Target(const Spec& spec) : spec_(spec) {
  GLint samples = 0;
  if (spec.samples > 1) glGetInternalformativ(GL_RENDERBUFFER, spec.format, GL_SAMPLES, 1, &samples);
  samples = std::min(samples, spec.samples);
  const auto attach = [&](const Object& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, spec.size.x, spec.size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
  };

  glBindTexture(GL_TEXTURE_2D, texture_.id());
  glTexStorage2D(GL_TEXTURE_2D, 1, spec.format, spec.size.x, spec.size.y);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, plain_.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
  if (samples > 0) {
    multisampled_ = Object::framebuffer();
    samples_ = Object::renderbuffer();
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_.id());
    attach(samples_, spec.format, GL_COLOR_ATTACHMENT0);
  }
  attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw InputError({}, "device",
                     concat("this device cannot draw a picture of ", std::to_string(spec.size.x), " by ",
                            std::to_string(spec.size.y), " pixels; try a smaller one, or fewer samples"));
  }
}

GLuint Target::resolve() const {
  if (multisampled_.id() != 0) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, plain_.id());
    glBlitFramebuffer(0, 0, spec_.size.x, spec_.size.y, 0, 0, spec_.size.x, spec_.size.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
  }
  return texture_.id();
}

}  // namespace sepia::gl
