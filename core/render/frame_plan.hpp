#pragma once

#include "core/render/constant_values.hpp"
#include "core/render/draw_list.hpp"
#include "core/render/object_table.hpp"

namespace sepia {

struct Draw {
  const Item* item;  ///< The first.
  int instances;
  bool batched;
  int firstInstance;  ///< Where its records' addresses start in the object table, in floats.
};

/// Turns a draw list into one frame's draws: it culls, sorts by depth, merges neighbours and writes their records.
/// Its storage is reused, so a steady frame allocates nothing.
class FramePlan {
 public:
  FramePlan(DrawList& list, const Objects& objects);

  const std::vector<Draw>& plan(const ViewValues& view, Statistics& statistics);
  ObjectTable& table() { return table_; }

 private:
  struct Visible {
    float depth;
    Item* item;
  };

  void refresh(Item& item, const Group& group) const;
  void gatherMirrored();
  void add(Item& item, const ViewValues& view);
  void writeMatrices(const Item& item, const essl::RecordLayout& record);
  void writeOwnUniforms(const Item& item, const Look& look, const essl::RecordLayout& record);

  DrawList& list_;
  const Objects& objects_;
  ObjectTable table_;
  std::vector<Visible> visible_;
  std::vector<Draw> draws_;
  size_t listed_ = 0;
  std::vector<uint32_t> drawnAt_;  ///< By object, to count each once however many parts it has.
  uint32_t frame_ = 0;
  const Look* packedLook_ = nullptr;
  gl::UniformWords lookWords_;
  gl::UniformWords ownWords_;
};

}  // namespace sepia
