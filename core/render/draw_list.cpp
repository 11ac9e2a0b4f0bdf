#include "core/render/draw_list.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/render/scene_warnings.hpp"
#include "essl/source_text.hpp"
#include "essl/text.hpp"

namespace sepia {
namespace {

/// Below this, a second program costs more to compile than its draws save.
constexpr int smallestBatch = 4;

const MaterialEntry& defaultMaterial() {
  static const MaterialEntry entry("", {});
  return entry;
}

class Builder {
 public:
  Builder(World& world, Resources& resources, DrawList& list)
      : world_(world),
        resources_(resources),
        list_(list),
        binder_(resources, world.output.encoding, list.diagnostics) {}

  void gather() {
    // Unused materials are loaded too, so that their mistakes are reported.
    for (const MaterialEntry& entry : world_.materials) lookOf(entry, world_.home);
    list_.models.resize(world_.meshes.size());
    std::vector<bool> asked(world_.meshes.size());
    const std::vector<bool> shown = world_.objects.shown();
    std::vector<int> objects(shown.size());
    std::iota(objects.begin(), objects.end(), 0);
    std::ranges::sort(objects, {}, [&](int object) { return world_.objects.links(object).serial; });
    for (const int object : objects) {
      const int mesh = world_.objects.links(object).mesh;
      if (!shown[object] || mesh == Objects::none) continue;
      if (!asked[mesh])
        unlessPending(
            [&] { list_.models[mesh] = resources_.model(world_.meshes[mesh], world_.home, list_.diagnostics); });
      asked[mesh] = true;
      if (list_.models[mesh]) addObject(object, *list_.models[mesh]);
    }
    if (pending_ || binder_.pending()) throw Pending{};
    binder_.reportUnknown();
    warnOfKeywords(world_, list_.looks, list_.diagnostics);
    fillEmptyUnits();
    dropSilenced(list_.diagnostics, resources_.files().sourceReader());
  }

  void sort() {
    // Items of one queue and segment may be drawn in any order. They come in the scene's, which settles ties.
    using Key = std::tuple<int, int, int, int, int, size_t>;
    std::vector<Key> keys;
    keys.reserve(list_.items.size());
    std::map<int, int> segments;
    for (const Item& item : list_.items) {
      const Group& group = list_.groups[item.group];
      const Material& material = group.look->entry->material;
      const int queue = queueOf(material);
      const int fixed = queue > lastOpaqueQueue || needsOrder(material) ? 1 : 0;
      keys.emplace_back(queue, (segments[queue] += 2 * fixed) - fixed, group.look->shaderOrder, group.look->order,
                        group.order, keys.size());
    }
    std::ranges::sort(keys);
    std::vector<Item> items;
    items.reserve(keys.size());
    for (const Key& key : keys) {
      const size_t at = items.size();
      const int queue = std::get<0>(key);
      if (at == 0 || queue != std::get<0>(keys[at - 1])) list_.layers.push_back({at, at, queue > lastOpaqueQueue});
      ++list_.layers.back().end;
      items.push_back(list_.items[std::get<5>(key)]);
    }
    list_.items = std::move(items);
  }

  void batch(bool batching, size_t tableLimit) {
    list_.lightLists = world_.lights.size() > essl::maxLights;
    size_t address = list_.lightLists ? world_.lights.size() * essl::lightFieldCount : 0;
    const size_t listTexels = (list_.items.size() + 3) / 4;
    size_t needed = address + listTexels;
    for (Group& group : list_.groups) {
      if (!batching) group.reason = Unbatched::BatchingOff;
      if (group.reason != Unbatched::SmallGroup || group.size < smallestBatch) continue;
      std::vector<std::string> names;
      names.reserve(group.look->ownSlots.size());
      for (const gl::UniformSlot* slot : group.look->ownSlots) names.push_back(slot->uniform->name);
      group.reason = Unbatched::DeviceLimit;
      unlessPending([&] { group.batched = group.look->shader->batched(list_.lightLists, std::move(names)); });
      const size_t texels =
          group.batched == nullptr ? 0 : static_cast<size_t>(group.size) * group.batched->record().size;
      needed + texels > tableLimit ? void(group.batched = nullptr) : void(needed += texels);
    }
    if (pending_) throw Pending{};
    for (Item& item : list_.items) {
      const gl::Program* program = list_.groups[item.group].batched;
      if (program == nullptr) continue;
      item.record = static_cast<int>(std::exchange(address, address + program->record().size));
      list_.listAddress = address;
      list_.tableTexels = address + listTexels;
    }
  }

 private:
  /// Carries on past a load that must wait, so that all of them are under way at once.
  template <class Load>
  void unlessPending(const Load& load) {
    try {
      load();
    } catch (const Pending&) {
      pending_ = true;
    }
  }

  /// Null while its shader is pending.
  Look* lookOf(const MaterialEntry& entry, const std::string& home) {
    const auto [known, added] = looks_.try_emplace(&entry);
    if (added) unlessPending([&, &look = known->second] { look = addLook(entry, home); });
    return known->second;
  }

  Look* addLook(const MaterialEntry& entry, const std::string& home) {
    const MaterialShaders shaders = resources_.shaders(entry, world_.keywords, home, list_.diagnostics);
    Look look{&entry, shaders.family, shaders.chosen};
    look.broken = !look.shader;
    if (look.broken)
      look.shader = resources_.shaders({"", {.fragment = "<sepia/broken.frag>"}}, {}, "", list_.diagnostics).chosen;
    if (!look.shader) return nullptr;
    look.order = static_cast<int>(list_.looks.size());
    look.shaderOrder = shaderOrders_.try_emplace(look.shader.get(), look.order).first->second;
    bind(world_.shared, world_.home, look, look.base);
    bind(entry.inputs, home, look, look.base);
    bind(world_.forced, world_.home, look, look.forced);
    look.base.textures.resize(look.shader->reflection().textureUnits());
    return &list_.looks.emplace_back(std::move(look));
  }

  void bind(const Inputs& inputs, const std::string& home, const Look& look, Bindings& bindings) {
    look.broken ? binder_.excuse(inputs) : binder_.bind(inputs, home, *look.shader, bindings);
    if (!look.family->sources.empty()) binder_.excuseNamesIn(look.family->sources, inputs);
  }

  /// Returns whether the object can still share a draw.
  bool bindOwn(const Inputs& inputs, Look& look, Item& item) {
    item.own = static_cast<int>(list_.own.size());
    Bindings& own = list_.own.emplace_back();
    bind(inputs, world_.home, look, own);
    const auto fits = [](const Bindings::Uniform& one) {
      return !one.slot->inBlock && essl::fitsInRecord(*one.slot->uniform);
    };
    if (!own.textures.empty() || !own.constants.empty() || !std::ranges::all_of(own.uniforms, fits)) return false;
    for (const Bindings::Uniform& uniform : own.uniforms) {
      const auto place = std::ranges::lower_bound(look.ownSlots, uniform.slot);
      if (place == look.ownSlots.end() || *place != uniform.slot) look.ownSlots.insert(place, uniform.slot);
    }
    return true;
  }

  void addObject(int object, DeviceModel& model) {
    const int material = world_.objects.links(object).material;
    const Inputs* inputs = world_.objects.findInputs(object);
    ++list_.objects;
    for (DeviceModel::Part& part : model.parts) {
      Look* look = material != Objects::none ? lookOf(world_.materials[material], world_.home)
                   : part.material >= 0      ? lookOf(model.materials[part.material], model.home)
                                             : lookOf(defaultMaterial(), "");
      if (look == nullptr) continue;
      Item item{object, 0};
      const bool shares = inputs == nullptr || bindOwn(*inputs, *look, item);
      const auto [group, added] = groups_.try_emplace({look, &part, shares}, static_cast<int>(list_.groups.size()));
      if (added) {
        gl::MeshBuffers* buffers = part.buffers ? &*part.buffers : nullptr;
        list_.groups.push_back({look, buffers,
                                buffers != nullptr ? buffers->vertexArray(look->entry->material.attributes) : 0,
                                group->second});
        warnOfMissingStreams(*look, part, world_.meshes[world_.objects.links(object).mesh], list_.diagnostics);
        if (!shares) list_.groups.back().reason = Unbatched::OwnInputs;
      }
      item.group = group->second;
      ++list_.groups[item.group].size;
      list_.items.push_back(item);
    }
  }

  void fillEmptyUnits() {
    const auto has = [](const Bindings& bindings, size_t unit) {
      return unit < bindings.textures.size() && bindings.textures[unit].texture;
    };
    std::set<std::pair<const Look*, size_t>> unfed;
    for (const Item& item : list_.items) {
      const Look* look = list_.groups[item.group].look;
      for (size_t unit = 0; unit < look->base.textures.size(); ++unit) {
        if (!has(look->base, unit) && !has(look->forced, unit) && (item.own < 0 || !has(list_.own[item.own], unit)))
          unfed.emplace(look, unit);
      }
    }
    for (Look& look : list_.looks) {
      for (const essl::Uniform& sampler : look.shader->reflection().samplers) {
        for (int unit = sampler.unit; unit < sampler.unit + sampler.count; ++unit) {
          if (!has(look.base, unit)) look.base.textures[unit] = resources_.blankTexture(*sampler.type);
          if (!unfed.contains({&look, unit})) continue;
          merge(list_.diagnostics,
                {{sampler.where, Severity::Warning, "missing-texture",
                  concat(quote(sampler.name), " has no texture, so it reads as black; give it an image")}});
        }
      }
    }
  }

  World& world_;
  Resources& resources_;
  DrawList& list_;
  Binder binder_;
  std::unordered_map<const MaterialEntry*, Look*> looks_;
  std::map<const gl::Shader*, int> shaderOrders_;
  std::map<std::tuple<const Look*, const DeviceModel::Part*, bool>, int> groups_;
  bool pending_ = false;
};

}  // namespace

DrawList::DrawList(World& world, Resources& resources, bool batching, size_t tableLimit) {
  Builder builder(world, resources, *this);
  builder.gather();
  builder.sort();
  builder.batch(batching, tableLimit);
}

}  // namespace sepia
