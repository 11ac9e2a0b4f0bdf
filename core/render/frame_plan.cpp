#include "core/render/frame_plan.hpp"

#include <algorithm>
#include <bit>

namespace sepia {
namespace {

void writeRows(vec4* rows, const mat4& matrix) {
  for (int row = 0; row < 3; ++row) rows[row] = {matrix[0][row], matrix[1][row], matrix[2][row], matrix[3][row]};
}

}  // namespace

void FramePlan::refresh(Item& item, const Group& group) const {
  const mat4& world = objects_.worldMatrix(item.object);
  item.seenAt = objects_.movedAt(item.object);
  item.affine = isAffine(world);
  item.mirrored = mirrors(world);
  item.bounds = transformed(group.mesh->bounds(), world);
  item.recorded = false;
}

Bounds FramePlan::bounds() {
  vec3 low(INFINITY);
  vec3 high(-INFINITY);
  for (Item& item : pass_.items) {
    if (item.seenAt != objects_.movedAt(item.object)) refresh(item, list_.groups[item.group]);
    low = glm::min(low, item.bounds.centre - item.bounds.extent);
    high = glm::max(high, item.bounds.centre + item.bounds.extent);
  }
  return {(low + high) / 2.0F, (high - low) / 2.0F};
}

void FramePlan::begin(const ViewValues& view) {
  draws_.clear();
  packedLook_ = nullptr;
  if (pass_.listAddress == 0) return;
  // Earlier plans have been drawn by now, so at worst their part is used again.
  const auto end = [&] { return (listed_ + pass_.items.size() + 3) / 4; };
  if (end() > tableLimit_) startFrame();
  if (end() > table_.size()) table_.reserve(std::min(end() + listed_ / 4 - pass_.listAddress, tableLimit_));
  const std::vector<LightValues>& lights = view.lighting->lights;
  for (size_t light = 0; pass_.holdsLights && light <= lights.size(); ++light) {
    const LightValues& values = light < lights.size() ? lights[light] : emptyLightSlot();
    for (size_t field = 0; field < values.size(); ++field)
      table_.update(light * values.size() + field, values.at(field));
  }
}

template <class Filter>
void FramePlan::addLayer(const Layer& layer, const ViewValues& view, const Frustum& frustum, const Filter& wanted) {
  const bool sorted = layer.queue > lastOpaqueQueue;
  bool anyMirrored = false;
  visible_.clear();
  for (Item& item : std::span(pass_.items).subspan(layer.begin, layer.end - layer.begin)) {
    const Group& group = list_.groups[item.group];
    if (item.seenAt != objects_.movedAt(item.object)) refresh(item, group);
    const bool bounded = item.affine && group.cullable;
    if ((bounded && !view.singly && !frustum.mayContain(item.bounds)) || !wanted(item, bounded)) continue;
    anyMirrored |= item.mirrored;
    const float depth = sorted ? glm::dot(item.bounds.centre, view.camera.direction) : 0;
    visible_.push_back({std::isnan(depth) ? 0 : depth, &item});
  }
  if (sorted) {
    std::ranges::sort(visible_, [](const Visible& a, const Visible& b) {
      return a.depth != b.depth ? a.depth > b.depth : a.item < b.item;
    });
  } else if (anyMirrored) {
    gatherMirrored();
  }
  for (const Visible& visible : visible_) add(*visible.item, view);
}

std::span<const Draw> FramePlan::plan(const ViewValues& view, Tally* tally) {
  const Frustum frustum(view.camera.viewProjection);
  begin(view);
  for (const Layer& layer : pass_.layers) {
    addLayer(layer, view, frustum, [tally](const Item& item, bool) {
      if (tally != nullptr) tally->count(item.object);
      return true;
    });
  }
  return draws_;
}

std::span<const Draw> FramePlan::plan(const ViewValues& view, int queue, const LightValues& light) {
  const auto layer = std::ranges::find(pass_.layers, queue, &Layer::queue);
  if (layer == pass_.layers.end()) return {};
  begin(view);
  addLayer(*layer, view, Frustum(view.camera.viewProjection),
           [&](const Item& item, bool bounded) { return !bounded || light.reaches(item.bounds); });
  return draws_;
}

/// Mirrored objects need a draw of their own. Where order is free they move to the end of their group, to share one.
void FramePlan::gatherMirrored() {
  for (auto begin = visible_.begin(); begin != visible_.end();) {
    const int group = begin->item->group;
    const auto end = std::find_if(begin, visible_.end(), [&](const Visible& one) { return one.item->group != group; });
    if (!list_.groups[group].look->ordered) {
      std::sort(begin, end, [](const Visible& a, const Visible& b) {
        return std::pair(a.item->mirrored, a.item) < std::pair(b.item->mirrored, b.item);
      });
    }
    begin = end;
  }
}

void FramePlan::add(Item& item, const ViewValues& view) {
  const Group& group = list_.groups[item.group];
  if (group.batched == nullptr || !item.affine || view.singly) return draws_.push_back({&item, 1, false, 0});

  const essl::RecordLayout& record = group.batched->record();
  if (!std::exchange(item.recorded, true)) writeMatrices(item, record);
  if (record.lights != essl::none || !record.values.empty()) writeSurroundings(item, *group.look, record, view);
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

void FramePlan::writeSurroundings(const Item& item, const Look& look, const essl::RecordLayout& record,
                                  const ViewValues& view) {
  const bool chosen = look.lights == LightSupply::Chosen;
  DrawValues values{&look.entry->material,
                    &objects_.worldMatrix(item.object),
                    item.mirrored,
                    &list_.objectValues[item.values],
                    chosen ? view.lighting->choose(item.bounds) : LightList(),
                    chosen ? &item.bounds : nullptr};
  for (int slot = 0; record.lights != essl::none && slot < essl::maxLights; ++slot) {
    const size_t light = slot < values.lights.count ? values.lights.slots[slot] : view.lighting->lights.size();
    table_.updateFloat(static_cast<size_t>(item.record + record.lights) * 4 + slot,
                       static_cast<float>(light * essl::lightFieldCount));
  }
  size_t address = item.record + record.firstValue;
  for (const essl::Constant* constant : record.values) {
    vec4 value(0);
    computeConstant(*constant, view, values, std::span(&value, 1));
    look.base.override(*constant, value);
    look.forced.override(*constant, value);
    table_.update(address++, value);
  }
}

void FramePlan::writeOwnUniforms(const Item& item, const Look& look, const essl::RecordLayout& record) {
  if (std::exchange(packedLook_, &look) != &look) {
    lookWords_ = look.shader->layout().initial;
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
