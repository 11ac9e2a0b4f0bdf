#include "core/inspect/pixel_probe.hpp"

#include <algorithm>
#include <bit>

#include "core/assets/texture_images.hpp"
#include "core/inspect/binding_rows.hpp"
#include "core/inspect/lens.hpp"

namespace sepia {
namespace {

bool holds(const DrawCall& call, const Item* item) {
  if (call.draw == nullptr || item == nullptr) return call.draw == nullptr && item == nullptr;
  return call.plan->holds(*call.draw, *item);
}

bool isSame(const View& a, const View& b) {
  return a.world == b.world && a.cameraIndex == b.cameraIndex && a.fractions == b.fractions;
}

}  // namespace

bool PixelProber::beginView(const ViewStart& start) {
  view_ = start;
  if (numbering_ || !isSame(*start.view, wanted_)) return numbering_;
  report = {.pixel = (at_ - start.rect.corner) * start.size / start.rect.size};
  sources_.clear();
  values_ = &easel_.startValues(start.size);
  return true;
}

bool PixelProber::allows(const DrawCall& call, const Submitter& /*submitter*/) {
  if (!numbering_) return true;
  ++draws_;
  for (size_t i = 0; i < sources_.size(); ++i) {
    if (sources_[i].first == call.look && holds(call, sources_[i].second)) report.writes[i].draw = draws_;
  }
  return true;
}

void PixelProber::drawn(const DrawCall& call, Submitter& submitter) {
  if (numbering_) return;
  if (drawsSurface(call, view_)) {
    const Item& item = *call.draw->item;
    const vec4 box =
        viewBoxOf(call.bounds(), call.view->camera.viewProjection) * vec4(view_.size, view_.size) + vec4(-2, -2, 2, 2);
    const vec2 at = report.pixel;
    if (isAffine(call.values.world) && call.list->groups[item.group].cullable &&
        (at.x < box.x || at.y < box.y || at.x > box.z || at.y > box.w))
      return;
    probe(call, submitter);
  } else if (call.draw == nullptr && call.list == view_.list && call.look != call.list->deferredJoin.look &&
             gl::Target::bound().first->spec().depth == gl::Target::Depth::Buffer) {
    // The sky is drawn after the G-buffer, but lies behind it.
    const ptrdiff_t place = call.look == call.list->sky.look ? 0 : std::ssize(sources_);
    report.writes.insert(report.writes.begin() + place, {nameOfCover(call), nameOfMaterial(*call.look)});
    sources_.emplace(sources_.begin() + place, call.look, nullptr);
  }
}

std::optional<PixelProber::Answer> PixelProber::ask(const DrawCall& call, const essl::Probe& probe,
                                                    const gl::RasterState& state, Submitter& submitter) {
  values_->bind();
  easel_.device.state.set({});
  glEnable(GL_SCISSOR_TEST);
  glScissor(report.pixel.x, report.pixel.y, 1, 1);
  values_->clearColours(vec4(0));
  Easel::repeat(call, {.purpose = essl::Purpose::Probe, .probe = probe}, state, submitter);
  glDisable(GL_SCISSOR_TEST);
  const glm::uvec4 facts = values_->readWords(1, report.pixel, {1, 1})[0];
  if (facts.x == 0) return std::nullopt;
  return Answer{glm::uintBitsToFloat(values_->readWords(0, report.pixel, {1, 1})[0]), facts.x == 2,
                std::bit_cast<float>(facts.y)};
}

void PixelProber::probe(const DrawCall& call, Submitter& submitter) {
  gl::RasterState state = Easel::unblended(call.state);
  const std::optional<Answer> colour = ask(call, {}, state, submitter);
  if (!colour) return;
  const int object = call.draw->item->object;
  const vec4 point = call.view->camera.inverseProjection *
                     vec4((vec2(report.pixel) + 0.5F) / vec2(view_.size) * 2.0F - 1.0F, 2 * colour->depth - 1, 1);
  PixelReport::Write& write = report.writes.emplace_back(
      PixelReport::Write{.subject = nameOfObject(*view_.view->world, object),
                         .material = nameOfMaterial(*call.look),
                         .object = object,
                         .colour = call.look->tag == PassTag::GBuffer ? std::nullopt : std::optional(colour->value),
                         .depth = colour->depth,
                         .distance = -point.z / point.w});
  sources_.emplace_back(call.look, call.draw->item);

  const std::optional<essl::ProbedVariable> variable = variable_ ? variableIn(*call.look, *variable_) : std::nullopt;
  if (!variable) return;
  // The fragment that has just won is the one at the stored depth.
  if (state.depthWrite && state.depthTest != Comparison::Off) state.depthTest = Comparison::Equal;
  state.stencil = {};
  if (const std::optional<Answer> answer = ask(call, variable->probe, state, submitter))
    write.variable =
        answer->reached ? spelledAs(*variable->type, Numbers(answer->value)) : "its line is not reached here";
}

void PixelProber::endView(const gl::Target& picture) {
  if (!numbering_ || !isSame(*view_.view, wanted_)) return;
  const Image light = asLight(picture.read(0, report.pixel, {1, 1}), picture.spec().format == GL_SRGB8_ALPHA8);
  report.linear = {light.floats[0], light.floats[1], light.floats[2]};
}

}  // namespace sepia
