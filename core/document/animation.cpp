#include "core/document/animation.hpp"

#include <glm/common.hpp>

namespace sepia {

Animation::Animation(const AnimationSpec& spec, World& world)
    : spec_(&spec), target_(findProperty(world, spec.path.text, spec.path.where)), origin_{spec.path.where} {
  if (spec.keys.empty()) formula_.emplace(spec.formula, world, spec.copy);
  apply(0);
}

void Animation::apply(double time) {
  target_.set(spec_->path.text, formula_ ? formula_->evaluate(time) : betweenKeys(time), origin_);
}

const Value& Animation::betweenKeys(double time) {
  const std::vector<AnimationSpec::Key>& keys = spec_->keys;
  const double end = keys.back().time;
  if (spec_->loop && end > 0 && (time > end || time < 0)) time -= end * std::floor(time / end);
  const auto after = std::ranges::upper_bound(keys, time, {}, &AnimationSpec::Key::time);
  const auto& from = after == keys.begin() ? *after : after[-1];
  const auto& to = after == keys.end() ? from : *after;
  double share = &from == &to || spec_->ease == Ease::Step ? 0 : (time - from.time) / (to.time - from.time);
  if (spec_->ease == Ease::Smooth) share = glm::smoothstep(0.0, 1.0, share);
  value_.numbers.resize(from.numbers.size());
  for (size_t i = 0; i < from.numbers.size(); ++i) value_.numbers[i] = glm::mix(from.numbers[i], to.numbers[i], share);
  return value_;
}

}  // namespace sepia
