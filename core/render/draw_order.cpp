#include "core/render/draw_order.hpp"

#include <algorithm>
#include <tuple>

namespace sepia {
namespace {

/// Below this, a second program costs more to compile than its draws save.
constexpr int smallestBatch = 4;

gl::Program* batchedProgram(const Look& look) {
  essl::Variant variant{.batched = true, .lightLists = look.lights == LightSupply::Chosen, .purpose = look.purpose};
  for (const gl::UniformSlot* slot : look.ownSlots) variant.ownUniforms.push_back(slot->uniform->name);
  return look.shader->program(std::move(variant));
}

void placeRecords(PassList& pass, const std::vector<Group>& groups, size_t lightTexels) {
  pass.holdsLights = std::ranges::any_of(pass.items, [&](const Item& item) {
    const gl::Program* program = groups[item.group].batched;
    return program != nullptr && program->record().lights != essl::none;
  });
  pass.listAddress = pass.holdsLights ? lightTexels : 0;
  for (Item& item : pass.items) {
    if (const gl::Program* program = groups[item.group].batched)
      item.record = static_cast<int>(std::exchange(pass.listAddress, pass.listAddress + program->record().size));
  }
}

}  // namespace

void sortItems(PassList& pass, const std::vector<Group>& groups) {
  // Items of one queue and segment may be drawn in any order. The scene's settles ties.
  using Key = std::tuple<int, int, int, int, int, int, size_t>;
  std::vector<Key> keys;
  keys.reserve(pass.items.size());
  std::map<int, int> segments;
  for (const Item& item : pass.items) {
    const Look& look = *groups[item.group].look;
    const int fixed = look.queue > lastOpaqueQueue || look.ordered ? 1 : 0;
    keys.emplace_back(look.queue, (segments[look.queue] += 2 * fixed) - fixed, look.rank, look.shaderOrder, look.order,
                      item.group, keys.size());
  }
  std::ranges::sort(keys);
  std::vector<Item> items;
  items.reserve(keys.size());
  for (const Key& key : keys) {
    const size_t at = items.size();
    const int queue = std::get<0>(key);
    if (at == 0 || queue != pass.layers.back().queue) pass.layers.push_back({at, at, queue});
    ++pass.layers.back().end;
    items.push_back(pass.items[std::get<6>(key)]);
  }
  pass.items = std::move(items);
}

void batchGroups(DrawList& list, size_t lights, size_t tableLimit) {
  // An empty slot has an entry too.
  const size_t lightTexels = (lights + 1) * essl::lightFieldCount;
  std::vector<int> sizes(list.groups.size());
  std::vector<int> partySizes(list.groups.size());
  for (const PassList& pass : list.passes) {
    for (const Item& item : pass.items) {
      int& largest = partySizes[list.groups[item.group].party];
      largest = std::max(largest, ++sizes[item.group]);
    }
  }

  // The two programs round positions differently, so the passes of one object must all use the same kind.
  std::vector<bool> refused(list.groups.size());
  std::map<const PassList*, size_t> recordTexels;
  bool pending = false;
  for (size_t i = 0; i < list.groups.size(); ++i) {
    Group& group = list.groups[i];
    if (!list.settings.batching) group.reason = Unbatched::BatchingOff;
    if (group.reason != Unbatched::SmallGroup || partySizes[group.party] < smallestBatch ||
        group.look->tag == PassTag::Bake)
      continue;
    group.reason = Unbatched::DeviceLimit;
    try {
      group.batched = batchedProgram(*group.look);
    } catch (const Pending&) {
      pending = true;
    }
    const PassList& pass = list.pass(group.look->tag);
    const size_t texels = group.batched == nullptr ? 0 : static_cast<size_t>(sizes[i]) * group.batched->record().size;
    const bool fits = lightTexels + recordTexels[&pass] + texels + pass.items.size() / 4 < tableLimit;
    group.batched != nullptr&& fits ? void(recordTexels[&pass] += texels) : void(refused[group.party] = true);
  }
  if (pending) throw Pending{};
  for (Group& group : list.groups) {
    if (refused[group.party]) group.batched = nullptr;
  }
  for (PassList& pass : list.passes) placeRecords(pass, list.groups, lightTexels);
}

}  // namespace sepia
