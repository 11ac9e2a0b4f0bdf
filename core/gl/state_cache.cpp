#include "core/gl/state_cache.hpp"

#include <algorithm>
#include <utility>

namespace sepia::gl {
namespace {

// In the order of their enumerations.
constexpr GLenum factors[] = {GL_ZERO,
                              GL_ONE,
                              GL_SRC_COLOR,
                              GL_ONE_MINUS_SRC_COLOR,
                              GL_SRC_ALPHA,
                              GL_ONE_MINUS_SRC_ALPHA,
                              GL_DST_COLOR,
                              GL_ONE_MINUS_DST_COLOR,
                              GL_DST_ALPHA,
                              GL_ONE_MINUS_DST_ALPHA,
                              GL_SRC_ALPHA_SATURATE};
constexpr GLenum operations[] = {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX};
constexpr GLenum comparisons[] = {GL_NEVER,    GL_LESS,   GL_EQUAL,  GL_LEQUAL, GL_GREATER,
                                  GL_NOTEQUAL, GL_GEQUAL, GL_ALWAYS, GL_ALWAYS};

bool enable(GLenum capability, bool on) {
  on ? glEnable(capability) : glDisable(capability);
  return on;
}

}  // namespace

void StateCache::reset() {
  program_ = unknown;
  vertexArray_ = unknown;
  activeUnit_ = -1;
  std::ranges::fill(units_, Unit{});
  raster_.reset();
}

void StateCache::useProgram(GLuint program) {
  if (std::exchange(program_, program) != program) glUseProgram(program);
}

void StateCache::bindVertexArray(GLuint vertexArray) {
  if (std::exchange(vertexArray_, vertexArray) != vertexArray) glBindVertexArray(vertexArray);
}

void StateCache::bindTexture(int unit, GLenum target, GLuint texture, GLuint sampler, bool forUpload) {
  Unit& bound = units_[unit];
  if ((forUpload || bound.texture != texture) && std::exchange(activeUnit_, unit) != unit)
    glActiveTexture(GL_TEXTURE0 + unit);
  if (std::exchange(bound.texture, texture) != texture) glBindTexture(target, texture);
  if (std::exchange(bound.sampler, sampler) != sampler) glBindSampler(unit, sampler);
}

void StateCache::set(const RasterState& state) {
  const auto changed = [&](auto field) { return !raster_ || (*raster_).*field != state.*field; };
  if (changed(&RasterState::cull) && enable(GL_CULL_FACE, state.cull != Cull::None))
    glCullFace(state.cull == Cull::Back ? GL_BACK : GL_FRONT);
  if (changed(&RasterState::mirrored)) glFrontFace(state.mirrored ? GL_CW : GL_CCW);
  if (changed(&RasterState::depthWrite)) glDepthMask(state.depthWrite ? GL_TRUE : GL_FALSE);
  if (changed(&RasterState::depthTest) && enable(GL_DEPTH_TEST, state.depthTest != DepthTest::Off))
    glDepthFunc(comparisons[static_cast<size_t>(state.depthTest)]);
  if (changed(&RasterState::blend) && enable(GL_BLEND, state.blend != blend::off)) {
    glBlendFunc(factors[static_cast<size_t>(state.blend.source)],
                factors[static_cast<size_t>(state.blend.destination)]);
    glBlendEquation(operations[static_cast<size_t>(state.blend.operation)]);
  }
  raster_ = state;
}

}  // namespace sepia::gl
