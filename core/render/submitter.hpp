#pragma once

#include "core/render/frame_plan.hpp"

namespace sepia {

/// By TextureUnit::live, the textures that are drawn in each frame; null for one that cannot be read just now.
using LiveTextures = std::vector<const gl::TextureObject*>;

/// Makes a draw list's GL calls, filling only what has changed since the draw before.
class Submitter {
 public:
  Submitter(const DrawList& list, const Objects& objects, const LiveTextures& live, gl::StateCache& state)
      : list_(list), objects_(objects), live_(live), state_(state) {}

  /// `light` is the only one that the draws get, if it is not negative.
  void submit(std::span<const Draw> draws, ObjectTable& table, const ViewValues& view, Statistics& statistics, int light = -1);
  void cover(const Look& look, const ViewValues& view, Statistics& statistics, int light = -1);

 private:
  /// The layers of values for a draw, weakest first; the object's own may be null.
  using Layers = std::array<const Bindings*, 3>;

  void fillUniforms(gl::Program& program, const Look& look, const Layers& layers);
  static void fillConstant(gl::Program::ConstantSlot& slot, const Layers& layers, const ViewValues& view,
                           DrawValues& values);

  const DrawList& list_;
  const Objects& objects_;
  const LiveTextures& live_;
  gl::StateCache& state_;
  gl::UniformWords words_;
};

}  // namespace sepia
