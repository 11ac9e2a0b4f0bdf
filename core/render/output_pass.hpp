#pragma once

#include "core/gl/shader.hpp"
#include "core/gl/state_cache.hpp"

namespace sepia {

/// Copies a view's target into the bound framebuffer's viewport, encoding it for display if asked.
class OutputPass {
 public:
  explicit OutputPass(const gl::Capabilities& capabilities);

  /// Empty once it is ready. Throws Pending.
  const Diagnostics& finish() { return shader_.plain().finish(); }
  void draw(GLuint scene, bool encode, bool grid, gl::StateCache& state);

 private:
  gl::Shader shader_;
  gl::Object noAttributes_ = gl::Object::vertexArray();
  gl::UniformWords words_{0, 0};
};

}  // namespace sepia
