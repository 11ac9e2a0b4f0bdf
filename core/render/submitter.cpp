#include "core/render/submitter.hpp"

namespace sepia {
namespace {

LightList sharedLights(const Look& look, const Lighting& lighting, int light) {
  return light >= 0 ? LightList{{light}, 1} : look.lights == LightSupply::Base ? lighting.base : lighting.first;
}

}  // namespace

void Submitter::submit(std::span<const Draw> draws, ObjectTable& table, const ViewValues& view, Statistics& statistics, int light) {
  if (draws.empty()) return;
  table.upload(state_);
  const gl::Program* lastProgram = nullptr;
  Layers lastLayers{};
  for (const Draw& draw : draws) {
    const Item& item = *draw.item;
    const Group& group = list_.groups[item.group];
    const Look& look = *group.look;
    gl::Program& program = draw.batched ? *group.batched : *look.plain;
    const Layers layers{&look.base, draw.batched || item.own < 0 ? nullptr : &list_.own[item.own], &look.forced};

    const bool newProgram = std::exchange(lastProgram, &program) != &program;
    const bool newValues = std::exchange(lastLayers, layers) != layers || newProgram;
    if (newProgram) {
      state_.useProgram(program.id());
      program.bindBlocks();
      if (draw.batched) table.bind(state_, look.shader->reflection().allTextureUnits());
    }
    if (newValues) fillUniforms(program, look, layers);

    const bool ownLights = look.lights == LightSupply::Chosen && !draw.batched;
    DrawValues values{&look.entry->material, &objects_.worldMatrix(item.object), item.mirrored, &list_.objectValues[item.values],
                      ownLights ? view.lighting->choose(item.bounds) : sharedLights(look, *view.lighting, light),
                      ownLights ? &item.bounds : nullptr};
    for (gl::Program::ConstantSlot& slot : program.constants()) {
      const essl::Rate rate = slot.constant->rate();
      const bool perObject = rate == essl::Rate::Object || (ownLights && rate == essl::Rate::Material);
      if (perObject || (rate == essl::Rate::Material ? newValues : newProgram)) fillConstant(slot, layers, view, values);
    }

    program.setFirstInstance(draw.firstInstance);
    gl::RasterState raster = look.state;
    raster.mirrored = item.mirrored;
    state_.set(raster);
    state_.bindVertexArray(group.vertexArray);
    group.mesh->draw(draw.instances);

    ++statistics.drawCalls;
    ++statistics.byPass[static_cast<size_t>(look.tag)];
    statistics.triangles += int64_t{group.mesh->triangles()} * draw.instances;
    if (!draw.batched)
      ++statistics.unbatched[static_cast<size_t>(group.batched != nullptr ? Unbatched::Projective : group.reason)];
  }
}

void Submitter::cover(const Look& look, const ViewValues& view, Statistics& statistics, int light) {
  gl::Program& program = *look.plain;
  const Layers layers{&look.base, nullptr, &look.forced};
  state_.useProgram(program.id());
  program.bindBlocks();
  fillUniforms(program, look, layers);
  const mat4 identity(1);
  DrawValues values{&look.entry->material, &identity, false, list_.objectValues.data(), sharedLights(look, *view.lighting, light)};
  for (gl::Program::ConstantSlot& slot : program.constants()) fillConstant(slot, layers, view, values);
  state_.set(look.state);
  gl::MeshBuffers& quad = list_.quad->parts[0].buffers.value();
  state_.bindVertexArray(quad.vertexArray({}));
  quad.draw(1);
  ++statistics.drawCalls;
  ++statistics.screenDraws;
}

void Submitter::fillUniforms(gl::Program& program, const Look& look, const Layers& layers) {
  words_ = look.shader->layout().initial;
  for (const Bindings* bindings : layers) {
    if (bindings != nullptr) bindings->write(words_);
  }
  program.setUniforms(words_);
  for (size_t unit = 0; unit < look.base.textures.size(); ++unit) {
    const TextureUnit* chosen = &look.base.textures[unit];
    for (const Bindings* bindings : layers) {
      if (bindings != nullptr && unit < bindings->textures.size() && bindings->textures[unit].texture)
        chosen = &bindings->textures[unit];
    }
    const gl::TextureObject& texture = chosen->live >= 0 && live_[chosen->live] != nullptr ? *live_[chosen->live] : *chosen->texture;
    state_.bindTexture(static_cast<int>(unit), texture.target, texture.object.id(), chosen->sampler);
  }
}

void Submitter::fillConstant(gl::Program::ConstantSlot& slot, const Layers& layers, const ViewValues& view,
                             DrawValues& values) {
  std::array<vec4, essl::maxLights> computed;
  computeConstant(*slot.constant, view, values, std::span(computed).first(slot.held.size()));
  for (const Bindings* bindings : layers) {
    if (bindings != nullptr) bindings->override(*slot.constant, computed[0]);
  }
  gl::Program::set(slot, computed.data());
}

}  // namespace sepia
