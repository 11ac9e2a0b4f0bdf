#include "core/inspect/sighting.hpp"

#include <algorithm>

namespace sepia {
namespace {

using essl::Purpose;
using Step = Sighting::Step;

constexpr ColorMask alphaOnly{false, false, false, true};

int objectAt(const Image& marks, size_t pixel) {
  const uint8_t* bytes = &marks.bytes[4 * pixel];
  return (bytes[0] | bytes[1] << 8 | bytes[2] << 16) - 1;
}

}  // namespace

bool SightingObserver::beginView(const ViewStart& start) {
  if (views_++ != wanted_) return false;
  view_ = start;
  values_ = &easel_.startValues(start.size);
  marks_ = &easel_.startMarks(glm::max(start.size, {essl::whereaboutsCount, 1}), vec4(0));
  outline_.assign(static_cast<size_t>(marks_->spec().size.x) * marks_->spec().size.y, false);
  return true;
}

std::vector<bool> SightingObserver::touched(const DrawCall& call, Purpose purpose, gl::RasterState state,
                                            Submitter& submitter) {
  state.blend = blend::off;
  state.colorMask = alphaOnly;
  state.depthWrite = false;
  state.stencil.writeMask = 0;
  easel_.device.state.set(state);
  marks_->clearColours(vec4(0));
  Easel::repeat(call, {.purpose = purpose}, state, submitter);
  const Image marks = marks_->read(0);
  std::vector<bool> pixels(marks.pixels());
  for (size_t i = 0; i < pixels.size(); ++i) pixels[i] = marks.bytes[4 * i + 3] != 0;
  return pixels;
}

void SightingObserver::locateVertices(DrawCall call, Submitter& submitter) {
  call.asPoints = true;
  glViewport(0, 0, essl::whereaboutsCount, 1);
  const std::vector<bool> places = touched(call, Purpose::Whereabouts, {}, submitter);
  for (size_t i = 0; i < essl::whereaboutsCount; ++i) sighting.vertices[i] = sighting.vertices[i] || places[i];
}

void SightingObserver::follow(const DrawCall& call, Submitter& submitter) {
  if (sighting.reached == Step::None) std::tie(sighting.reached, sighting.look) = std::pair(Step::Drawn, call.look);
  const Bounds bounds = call.bounds();
  const Eye& eye = call.view->camera;
  sighting.behindCamera = glm::dot(bounds.centre - eye.position, eye.direction) < 0;
  sighting.writesColour |= Easel::unblended(call.state).colorMask[0];
  sighting.isLit |= std::ranges::any_of(
      call.view->lighting->lights, [&](const LightValues& light) { return light.isLamp() && light.reaches(bounds); });

  gl::RasterState state{.mirrored = call.state.mirrored, .polygonOffset = call.state.polygonOffset};
  for (const Step step : {Step::Rasterised, Step::Facing, Step::Kept, Step::PassedStencil, Step::PassedDepth}) {
    if (step == Step::Facing) state.cull = call.state.cull;
    if (step == Step::PassedStencil) state.stencil = call.state.stencil;
    if (step == Step::PassedDepth) state.depthTest = call.state.depthTest;
    if (step <= sighting.reached) continue;
    const std::vector<bool> pixels =
        touched(call, step < Step::Kept ? Purpose::Outline : Purpose::Mask, state, submitter);
    if (std::ranges::count(pixels, true) == 0) break;
    std::tie(sighting.reached, sighting.look) = std::pair(step, call.look);
    if (step == Step::Kept) outline_ = pixels;
  }
  if (sighting.reached == Step::Drawn) locateVertices(call, submitter);
}

void SightingObserver::drawn(const DrawCall& call, Submitter& submitter) {
  if (!drawsSurface(call, view_)) return;
  const int object = call.draw->item->object;
  gl::RasterState state = Easel::unblended(call.state);
  if (object == object_) {
    marks_->bind();
    follow(call, submitter);
    values_->bind();
    gl::RasterState alone{.cull = state.cull, .mirrored = state.mirrored, .depthTest = Comparison::LessEqual};
    if (call.look->tag != PassTag::GBuffer) Easel::repeat(call, {.purpose = Purpose::Probe}, alone, submitter);
  } else if (call.state.blend != blend::off) {
    state.colorMask = {};  // What is blended does not hide.
  }
  const int mark = object + 1;
  state.blend = Easel::painting(vec4(mark & 255, mark >> 8 & 255, mark >> 16, 0) / 255.0F);
  marks_->bind();
  Easel::repeat(call, {.purpose = Purpose::Mask}, state, submitter);
}

void SightingObserver::endView(const gl::Target& /*picture*/) {
  const Image marks = marks_->read(0);
  const Image shown = destination_.read(0);
  const std::vector<glm::uvec4> values = values_->readWords(0, {0, 0}, view_.size);
  const std::vector<glm::uvec4> facts = values_->readWords(1, {0, 0}, view_.size);
  std::map<int, int> others;
  for (size_t i = 0; i < values.size(); ++i) {
    const glm::ivec2 at(i % view_.size.x, i / view_.size.x);
    const size_t marked = static_cast<size_t>(at.y) * marks.width + at.x;
    const int object = objectAt(marks, marked);
    if (object != object_) {
      if (outline_[marked] && object != Objects::none) ++others[object];
      continue;
    }
    ++sighting.pixels;
    const glm::ivec2 place = view_.rect.corner + at * view_.rect.size / view_.size;
    const uint8_t* bytes = &shown.bytes[4 * (static_cast<size_t>(place.y) * shown.width + place.x)];
    sighting.brightestShown = std::max<int>({sighting.brightestShown, bytes[0], bytes[1], bytes[2]});
    if (facts[i].x == 0) continue;
    const vec4 value = glm::uintBitsToFloat(values[i]);
    if (std::isnan(value.r + value.g + value.b)) {
      ++sighting.notNumbers;
    } else {
      sighting.largestWritten = glm::max(sighting.largestWritten.value_or(value), value);
    }
  }
  sighting.share = sighting.pixels / static_cast<double>(values.size());
  if (!others.empty())
    sighting.hiddenBy = std::ranges::max_element(others, {}, [](const auto& one) { return one.second; })->first;
}

}  // namespace sepia
