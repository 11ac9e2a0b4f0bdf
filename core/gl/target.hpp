#pragma once

#include <glm/vec2.hpp>

#include "core/gl/object.hpp"

namespace sepia::gl {

/// A colour texture and a depth buffer to draw into, multisampled if asked.
class Target {
 public:
  struct Spec {
    glm::ivec2 size;
    GLenum format;
    int samples = 1;  ///< Lowered to what the device has.

    bool operator==(const Spec&) const = default;
  };

  /// Changes the bound texture and framebuffer. Throws InputError if the device refuses.
  explicit Target(const Spec& spec);

  const Spec& spec() const { return spec_; }
  GLuint framebuffer() const { return multisampled_.id() != 0 ? multisampled_.id() : plain_.id(); }
  /// The texture, with what has been drawn.
  GLuint resolve() const;

 private:
  Spec spec_;
  Object texture_ = Object::texture();
  Object plain_ = Object::framebuffer();
  Object depth_ = Object::renderbuffer();
  Object samples_;
  Object multisampled_;
};

}  // namespace sepia::gl
