#pragma once

#include "core/render/frame_plan.hpp"

namespace sepia {

/// Makes a frame plan's GL calls, filling only what has changed since the draw before.
class Submitter {
 public:
  void submit(std::span<const Draw> draws, const DrawList& list, const Objects& objects, const ObjectTable& table,
              const ViewValues& view, gl::StateCache& state, Statistics& statistics);

 private:
  /// The layers of values for a draw, weakest first; the object's own may be null.
  using Layers = std::array<const Bindings*, 3>;

  void fillUniforms(gl::Program& program, const Look& look, const Layers& layers, gl::StateCache& state);
  static void fillConstant(gl::Program::ConstantSlot& slot, const Layers& layers, const ViewValues& view,
                           DrawValues& values);

  gl::UniformWords words_;
};

}  // namespace sepia
