#pragma once

#include "core/render/constant_values.hpp"
#include "core/render/draw_list.hpp"
#include "core/render/frustum.hpp"
#include "core/render/object_table.hpp"

namespace sepia {

struct Draw {
  const Item* item;  ///< The first.
  int instances;
  bool batched;
  int firstInstance;  ///< Where its records' addresses start in the object table, in floats.
};

/// Counts each object once, however many parts and passes it has.
struct Tally {
  void start(int slots) {
    countedAt.resize(slots);
    ++round;
    objects = 0;
  }
  void count(int object) { objects += std::exchange(countedAt[object], round) != round ? 1 : 0; }

  std::vector<uint32_t> countedAt;
  uint32_t round = 0;
  int objects = 0;
};

/// Turns one pass of a draw list into draws: it culls, sorts by depth, merges neighbours and writes their records.
/// Its storage is reused, so a steady frame allocates nothing.
class FramePlan {
 public:
  FramePlan(DrawList& list, PassTag tag, const Objects& objects, size_t tableLimit)
      : list_(list), pass_(list.pass(tag)), objects_(objects), tableLimit_(tableLimit) {}

  /// A pass may be planned many times in a frame. Each plan has its own part of the table, so that a steady frame
  /// uploads nothing.
  void startFrame() { listed_ = pass_.listAddress * 4; }
  /// The draws hold until the next plan. `tally` may be null.
  std::span<const Draw> plan(const ViewValues& view, Tally* tally);
  /// Only what this light reaches, of one queue.
  std::span<const Draw> plan(const ViewValues& view, int queue, const LightValues& light);

  bool empty() const { return pass_.items.empty(); }
  /// Round all of its items, in world space.
  Bounds bounds();
  ObjectTable& table() { return table_; }

 private:
  struct Visible {
    float depth;
    Item* item;
  };

  void begin(const ViewValues& view);
  template <class Filter>
  void addLayer(const Layer& layer, const ViewValues& view, const Frustum& frustum, const Filter& wanted);
  void refresh(Item& item, const Group& group) const;
  void gatherMirrored();
  void add(Item& item, const ViewValues& view);
  void writeMatrices(const Item& item, const essl::RecordLayout& record);
  void writeSurroundings(const Item& item, const Look& look, const essl::RecordLayout& record, const ViewValues& view);
  void writeOwnUniforms(const Item& item, const Look& look, const essl::RecordLayout& record);

  DrawList& list_;
  PassList& pass_;
  const Objects& objects_;
  size_t tableLimit_;
  ObjectTable table_;
  std::vector<Visible> visible_;
  std::vector<Draw> draws_;
  size_t listed_ = 0;
  const Look* packedLook_ = nullptr;
  gl::UniformWords lookWords_;
  gl::UniformWords ownWords_;
};

}  // namespace sepia
