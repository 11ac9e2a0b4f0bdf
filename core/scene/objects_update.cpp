// The part of Objects that runs in every frame, apart so that it is built for speed.

#include "core/scene/matrices.hpp"
#include "core/scene/objects.hpp"
#include "core/scene/workers.hpp"

namespace sepia {

mat4 Objects::worldMatrix(int index) const {
  return (shapes_[index] & shape::projective) != 0 ? projective_.at(index) : worlds_[index].matrix();
}

void Objects::placeInGeneral(int index) {
  const Placement& placement = placements_[index];
  const int parent = links_[index].parent;
  const mat4* own = (flags_[index] & HasMatrix) != 0 ? &matrices_[index] : nullptr;
  Affine world = compose(placement.position, placement.rotation, placement.scale);
  mat4 matrix;
  if ((own == nullptr || isAffine(*own)) && (parent == none || (shapes_[parent] & shape::projective) == 0)) {
    if (own != nullptr) world = world * Affine::of(*own);
    matrix = (parent != none ? worlds_[parent] * world : world).matrix();
  } else {
    matrix = (parent != none ? worldMatrix(parent) : mat4(1)) * world.matrix() * (own != nullptr ? *own : mat4(1));
    projective_[index] = matrix;
  }
  worlds_[index] = Affine::of(matrix);
  shapes_[index] = shapeOf(matrix);
  changedAt_[index] = updates_;
  flags_[index] &= ~Touched;
}

/// Places the usual kind among these of the changed objects, and returns whether any of another kind is left.
bool Objects::placeUsual(size_t begin, size_t end) {
  // A store to a byte could change any member, for all that the compiler knows, so they are read once.
  const uint32_t now = updates_;
  const Placement* placements = placements_.data();
  uint8_t* flags = flags_.data();
  uint8_t* shapes = shapes_.data();
  Affine* worlds = worlds_.data();
  uint32_t* changedAt = changedAt_.data();
  constexpr auto least = static_cast<float>(shape::leastScale);
  bool left = false;
  for (const int index : std::span(changed_).subspan(begin, end - begin)) {
    const Placement& placement = placements[index];
    const Lanes scale{placement.scale.x, placement.scale.y, placement.scale.z, 1};
    if (flags[index] == Touched && !anyLane(~((scale > least) & (scale < 1 / least)))) [[likely]] {
      worlds[index] = compose(placement.position, placement.rotation, placement.scale);
      changedAt[index] = now;
      shapes[index] = flags[index] = 0;
    } else {
      left = true;
    }
  }
  return left;
}

void Objects::update() {
  if (touched_.empty()) return;
  updates_ = std::max(updates_ + 1, 1U);
  changed_.swap(touched_);
  touched_.clear();
  touched_.reserve(changed_.capacity());

  if (inParts(changed_.size(), [this](size_t begin, size_t end) { return placeUsual(begin, end); })) {
    for (const int index : changed_) {
      if ((flags_[index] & (Touched | HasParent)) == Touched) placeInGeneral(index);
    }
  }
  for (const int index : descendingOrder()) {
    const bool touched = (flags_[index] & Touched) != 0;
    if (!touched && changedAt_[links_[index].parent] != updates_) continue;
    if (!touched) changed_.push_back(index);
    placeInGeneral(index);
  }
}

}  // namespace sepia
