#include "core/render/frame_plan.hpp"

#include <algorithm>
#include <bit>

#include "core/render/frustum.hpp"

namespace sepia {
namespace {

void writeRows(vec4* rows, const mat4& matrix) {
  for (int row = 0; row < 3; ++row) rows[row] = {matrix[0][row], matrix[1][row], matrix[2][row], matrix[3][row]};
}

}  // namespace

FramePlan::FramePlan(DrawList& list, const Objects& objects)
    : list_(list), objects_(objects), table_(list.tableTexels), drawnAt_(objects.slots()) {}

void FramePlan::refresh(Item& item, const Group& group) const {
  const mat4& world = objects_.worldMatrix(item.object);
  item.seenAt = objects_.movedAt(item.object);
  item.affine = isAffine(world);
  item.mirrored = mirrors(world);
  item.bounds = transformed(group.mesh->bounds(), world);
  item.recorded = false;
}

const std::vector<Draw>& FramePlan::plan(const ViewValues& view, Statistics& statistics) {
  const Frustum frustum(view.camera.viewProjection);
  draws_.clear();
  listed_ = list_.listAddress * 4;
  packedLook_ = nullptr;
  ++frame_;
  int drawn = 0;
  if (list_.lightLists && list_.tableTexels > 0) {
    for (size_t i = 0; i < view.lights.size() * essl::lightFieldCount; ++i)
      table_.update(i, view.lights[i / essl::lightFieldCount].at(i % essl::lightFieldCount));
  }
  for (const Layer& layer : list_.layers) {
    visible_.clear();
    bool anyMirrored = false;
    for (Item& item : std::span(list_.items).subspan(layer.begin, layer.end - layer.begin)) {
      const Group& group = list_.groups[item.group];
      if (item.seenAt != objects_.movedAt(item.object)) refresh(item, group);
      if (item.affine && group.look->shader->drawsInPlace() && !frustum.mayContain(item.bounds)) continue;
      anyMirrored |= item.mirrored;
      drawn += std::exchange(drawnAt_[item.object], frame_) != frame_ ? 1 : 0;
      const float depth = layer.sorted ? glm::dot(item.bounds.centre, view.camera.direction) : 0;
      visible_.push_back({std::isnan(depth) ? 0 : depth, &item});
    }
    if (layer.sorted) {
      std::ranges::sort(visible_, [](const Visible& a, const Visible& b) {
        return a.depth != b.depth ? a.depth > b.depth : a.item < b.item;
      });
    } else if (anyMirrored) {
      gatherMirrored();
    }
    for (const Visible& visible : visible_) add(*visible.item, view);
  }
  statistics.objects += drawn;
  statistics.culled += list_.objects - drawn;
  return draws_;
}

/// Mirrored objects need a draw of their own. Where order is free they move to the end of their group, to share one.
void FramePlan::gatherMirrored() {
  for (auto begin = visible_.begin(); begin != visible_.end();) {
    const int group = begin->item->group;
    const auto end = std::find_if(begin, visible_.end(), [&](const Visible& one) { return one.item->group != group; });
    if (!needsOrder(list_.groups[group].look->entry->material)) {
      std::sort(begin, end, [](const Visible& a, const Visible& b) {
        return std::pair(a.item->mirrored, a.item) < std::pair(b.item->mirrored, b.item);
      });
    }
    begin = end;
  }
}

void FramePlan::add(Item& item, const ViewValues& view) {
  const Group& group = list_.groups[item.group];
  if (group.batched == nullptr || !item.affine) return draws_.push_back({&item, 1, false, 0});

  const essl::RecordLayout& record = group.batched->record();
  if (!std::exchange(item.recorded, true)) writeMatrices(item, record);
  if (record.lights != essl::none) {
    const LightList lights = chooseLights(view.lights, item.bounds);
    for (size_t slot = 0; slot < lights.size(); ++slot) {
      table_.updateFloat(static_cast<size_t>(item.record + record.lights) * 4 + slot,
                         static_cast<float>(lights[slot] * essl::lightFieldCount));
    }
  }
  if (!group.look->ownSlots.empty()) writeOwnUniforms(item, *group.look, record);

  const Draw* last = draws_.empty() ? nullptr : &draws_.back();
  if (last == nullptr || !last->batched || last->item->group != item.group || last->item->mirrored != item.mirrored) {
    draws_.push_back({&item, 0, true, static_cast<int>(listed_)});
  }
  ++draws_.back().instances;
  table_.updateFloat(listed_++, static_cast<float>(item.record));
}

void FramePlan::writeMatrices(const Item& item, const essl::RecordLayout& record) {
  const mat4& world = objects_.worldMatrix(item.object);
  vec4* texels = table_.write(item.record, record.size);
  writeRows(texels, world);
  if (record.inverse != essl::none) writeRows(texels + record.inverse, inverseOrZero(world));
}

void FramePlan::writeOwnUniforms(const Item& item, const Look& look, const essl::RecordLayout& record) {
  if (std::exchange(packedLook_, &look) != &look) {
    lookWords_.assign(look.shader->layout().words, 0);
    look.base.write(lookWords_);
    ownWords_.resize(lookWords_.size());
  }
  for (const gl::UniformSlot* slot : look.ownSlots)
    std::copy_n(&lookWords_[slot->offset], slot->elementStride, &ownWords_[slot->offset]);
  if (item.own >= 0) list_.own[item.own].write(ownWords_);
  look.forced.write(ownWords_);

  size_t address = item.record + record.ownUniforms;
  for (const gl::UniformSlot* slot : look.ownSlots) {
    const essl::BasicType& type = *slot->uniform->type;
    const uint32_t* word = &ownWords_[slot->offset];
    for (int column = 0; column < type.columns; ++column) {
      vec4 texel(0);
      for (int row = 0; row < type.rows; ++row, ++word)
        texel[row] = type.scalar == essl::Scalar::Bool ? static_cast<float>(*word) : std::bit_cast<float>(*word);
      table_.update(address++, texel);
    }
  }
}

}  // namespace sepia
