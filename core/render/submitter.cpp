#include "core/render/submitter.hpp"

namespace sepia {

void Submitter::submit(std::span<const Draw> draws, const DrawList& list, const Objects& objects,
                       const ObjectTable& table, const ViewValues& view, gl::StateCache& state,
                       Statistics& statistics) {
  const gl::Program* lastProgram = nullptr;
  Layers lastLayers{};
  for (const Draw& draw : draws) {
    const Item& item = *draw.item;
    const Group& group = list.groups[item.group];
    const Look& look = *group.look;
    const Material& material = look.entry->material;
    gl::Program& program = draw.batched ? *group.batched : look.shader->plain();
    const Layers layers{&look.base, draw.batched || item.own < 0 ? nullptr : &list.own[item.own], &look.forced};

    const bool newProgram = std::exchange(lastProgram, &program) != &program;
    const bool newValues = std::exchange(lastLayers, layers) != layers || newProgram;
    if (newProgram) {
      state.useProgram(program.id());
      program.bindBlocks();
      if (draw.batched) table.bind(state, look.shader->reflection().textureUnits());
    }
    if (newValues) fillUniforms(program, look, layers, state);

    const bool ownLights = list.lightLists && !draw.batched;
    DrawValues values{&material, &objects.worldMatrix(item.object), item.mirrored};
    if (ownLights) values.lights = chooseLights(view.lights, item.bounds);
    for (gl::Program::ConstantSlot& slot : program.constants()) {
      const essl::Rate rate = slot.constant->rate();
      const bool perObject =
          rate == essl::Rate::Object || (ownLights && slot.constant->quantity == essl::Quantity::Light);
      if (perObject || (rate == essl::Rate::Material ? newValues : newProgram))
        fillConstant(slot, layers, view, values);
    }

    program.setFirstInstance(draw.firstInstance);
    state.set({material.cull, item.mirrored, material.depthTest, writesDepth(material), material.blend});
    state.bindVertexArray(group.vertexArray);
    group.mesh->draw(draw.instances);

    ++statistics.drawCalls;
    statistics.triangles += int64_t{group.mesh->triangles()} * draw.instances;
    if (!draw.batched)
      ++statistics.unbatched[static_cast<size_t>(group.batched != nullptr ? Unbatched::Projective : group.reason)];
  }
}

void Submitter::fillUniforms(gl::Program& program, const Look& look, const Layers& layers, gl::StateCache& state) {
  words_.assign(look.shader->layout().words, 0);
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
    state.bindTexture(static_cast<int>(unit), chosen->texture->target, chosen->texture->object.id(), chosen->sampler);
  }
}

void Submitter::fillConstant(gl::Program::ConstantSlot& slot, const Layers& layers, const ViewValues& view,
                             DrawValues& values) {
  std::array<vec4, essl::maxLights> computed;
  computeConstant(*slot.constant, view, values, std::span(computed).first(slot.held.size()));
  for (const Bindings* bindings : layers) {
    if (bindings == nullptr) continue;
    for (const Bindings::Constant& given : bindings->constants) {
      if (given.constant != slot.constant) continue;
      computed[0] = vec4(0);
      std::copy_n(given.numbers->begin(), std::min<size_t>(given.numbers->size(), 4), &computed[0].x);
    }
  }
  gl::Program::set(slot, computed.data());
}

}  // namespace sepia
