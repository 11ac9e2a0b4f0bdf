#pragma once

#include <unordered_map>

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

  /// Each of these counts as moving the object.
  Placement& move(int index) {
    flags_[index] |= Moved;
    anyMoved_ = true;
    return placements_[index];
  }
  mat4& moveMatrix(int index);

  Inputs& inputs(int index) { return inputs_[index]; }
  const Inputs* findInputs(int index) const;
  Traits& traits(int index) { return traits_[index]; }
  const Traits& traitsOf(int index) const;

  /// Brings every W up to date.
  void update();
  const mat4& worldMatrix(int index) const { return worldMatrices_[index]; }
  /// Changes whenever the object's W does, and is never zero.
  uint32_t movedAt(int index) const { return movedAt_[index]; }
  /// For each slot, whether it holds an object that is visible, as are all of its ancestors.
  std::vector<bool> shown();

 private:
  enum Flag : uint8_t { Moved = 1, HasMatrix = 2 };

  const std::vector<int>& descendingOrder();
  mat4 localMatrix(int index) const;

  std::vector<Placement> placements_;
  std::vector<Links> links_;
  std::vector<uint8_t> flags_;
  std::vector<mat4> worldMatrices_;
  std::vector<uint32_t> movedAt_;
  std::unordered_map<int, mat4> matrices_;
  std::unordered_map<int, Inputs> inputs_;
  std::unordered_map<int, Traits> traits_;
  std::unordered_multimap<int, int> children_;
  std::vector<int> freeSlots_;
  std::vector<int> order_;  ///< The objects that have a parent, each after its own.
  bool orderOutdated_ = false;
  bool anyMoved_ = false;
  uint32_t lastSerial_ = 0;
  uint32_t updates_ = 0;
};

}  // namespace sepia
