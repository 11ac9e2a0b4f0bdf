#pragma once

#include <deque>
#include <unordered_map>

#include "core/scene/affine.hpp"
#include "core/scene/inputs.hpp"

namespace sepia {

constexpr size_t maxObjects = size_t{1} << 22;

/// A scene's objects, in arrays by index: a frame walks the few that it needs.
class Objects {
 public:
  static constexpr int none = -1;

  struct Placement {
    vec3 position{0};
    vec3 rotation{0};
    vec3 scale{1};
  };

  /// Changing any of these calls for World::restructure.
  struct Links {
    int mesh = none;
    int material = none;
    int parent = none;
    uint32_t serial = 0;  ///< Grows with each object added, so it is also the scene's order. Zero for a free slot.
    bool visible = true;
  };

  /// What few objects have. Changing any of these calls for World::restructure.
  struct Traits {
    Tags tags{};
    bool castShadows = true;
    bool projected = true;
    int lightmap = 0;

    bool operator==(const Traits&) const = default;
  };

  int add();
  /// Removes its descendants too.
  void remove(int index);
  /// Returns false, and does nothing, if that would make the object its own ancestor.
  bool setParent(int child, int parent);

  int slots() const { return static_cast<int>(links_.size()); }
  Links& links(int index) { return links_[index]; }
  const Links& links(int index) const { return links_[index]; }

  /// Throws std::invalid_argument if the object is not there.
  int indexOf(ObjectId id) const {
    if (static_cast<size_t>(id.index) >= links_.size() || links_[id.index].serial != id.generation) refuseId();
    return id.index;
  }

  /// Each of these counts as a change to the object, which is what makes a frame look at it again.
  Placement& move(int index) {
    if ((flags_[index] & Touched) == 0) touched_.push_back(index);
    flags_[index] |= Touched;
    return placements_[index];
  }
  mat4& moveMatrix(int index);
  Inputs& inputs(int index) {
    move(index);
    inputsChangedAt_ = updates_ + 1;
    return inputs_[index];
  }
  /// The update that follows the last change to any object's inputs.
  uint32_t inputsChangedAt() const { return inputsChangedAt_; }

  const Inputs* findInputs(int index) const;
  Traits& traits(int index) { return traits_[index]; }
  const Traits& traitsOf(int index) const;

  /// Brings every W up to date.
  void update();
  mat4 worldMatrix(int index) const;
  /// By index: W, without its last row if it is projective; its shapeOf; and the update in which it last changed.
  const Affine* worlds() const { return worlds_.data(); }
  const uint8_t* shapes() const { return shapes_.data(); }
  const uint32_t* changedAt() const { return changedAt_.data(); }
  /// Counts the updates that had anything to do, from 1.
  uint32_t updates() const { return updates_; }
  /// The objects that the last of those changed.
  std::span<const int> lastChanged() const { return changed_; }
  /// For each slot, whether it holds an object that is visible, as are all of its ancestors.
  std::vector<bool> shown();

 private:
  enum Flag : uint8_t { Touched = 1, HasMatrix = 2, HasParent = 4 };

  [[noreturn]] static void refuseId();
  const std::vector<int>& descendingOrder();
  bool placeUsual(size_t begin, size_t end);
  void placeInGeneral(int index);

  std::vector<Placement> placements_;
  std::vector<Links> links_;
  std::vector<uint8_t> flags_;
  std::vector<Affine> worlds_;
  std::vector<uint8_t> shapes_;
  std::vector<uint32_t> changedAt_;
  std::vector<int> touched_;  ///< Since the last update.
  std::vector<int> changed_;
  std::deque<mat4> matrices_;  ///< By index, as far as the last object that has one.
  std::unordered_map<int, mat4> projective_;
  std::unordered_map<int, Inputs> inputs_;
  std::unordered_map<int, Traits> traits_;
  std::unordered_multimap<int, int> children_;
  std::vector<int> freeSlots_;
  std::vector<int> order_;  ///< The objects that have a parent, each after its own.
  uint32_t inputsChangedAt_ = 0;
  bool orderOutdated_ = false;

  uint32_t lastSerial_ = 0;
  uint32_t updates_ = 0;
};

}  // namespace sepia
