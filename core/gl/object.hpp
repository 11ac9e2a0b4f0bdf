#pragma once

#include <utility>

#include "core/gl/api.hpp"

namespace sepia::gl {

/// Owns one GL object of any kind.
class Object {
 public:
  Object() = default;
  Object(Object&& other) noexcept : id_(std::exchange(other.id_, 0)), destroy_(other.destroy_) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(id_, other.id_);
    std::swap(destroy_, other.destroy_);
    return *this;
  }
  ~Object() {
    if (id_ != 0) destroy_(1, &id_);
  }

  static Object buffer() { return {glGenBuffers, glDeleteBuffers}; }
  static Object texture() { return {glGenTextures, glDeleteTextures}; }
  static Object sampler() { return {glGenSamplers, glDeleteSamplers}; }
  static Object vertexArray() { return {glGenVertexArrays, glDeleteVertexArrays}; }
  static Object framebuffer() { return {glGenFramebuffers, glDeleteFramebuffers}; }
  static Object renderbuffer() { return {glGenRenderbuffers, glDeleteRenderbuffers}; }
  static Object query() { return {glGenQueries, glDeleteQueries}; }
  static Object program() {
    return {glCreateProgram(), [](GLsizei, const GLuint* id) { glDeleteProgram(*id); }};
  }
  static Object shader(GLenum stage) {
    return {glCreateShader(stage), [](GLsizei, const GLuint* id) { glDeleteShader(*id); }};
  }

  GLuint id() const { return id_; }

 private:
  using Destroy = void (*)(GLsizei, const GLuint*);

  Object(GLuint id, Destroy destroy) : id_(id), destroy_(destroy) {}
  Object(void (*generate)(GLsizei, GLuint*), Destroy destroy) : destroy_(destroy) { generate(1, &id_); }

  GLuint id_ = 0;
  Destroy destroy_ = nullptr;
};

}  // namespace sepia::gl
