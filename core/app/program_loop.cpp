#include "core/app/program_loop.hpp"

#include "core/assets/obj.hpp"

namespace sepia {

void ProgramLoop::attach(const gl::Capabilities& capabilities) {
  const View view{&worldOf(scene_)};
  renderer_.emplace(device_.emplace(files_, capabilities, Importers{{".obj", readObj}}), std::span(&view, 1));
}

void ProgramLoop::detach() {
  renderer_.reset();
  device_.reset();
}

std::optional<Diagnostics> ProgramLoop::step(double now, const Destination& destination) {
  if (!renderer_) return std::nullopt;
  // A frame that had to wait for a file is finished first, so the program sees one update for each frame drawn.
  if (!waiting_) {
    if (!start_) start_ = now;
    frame_ = {now - *start_, now - *start_ - frame_.time};
    if (update_) update_(scene_, frame_);
  }
  try {
    if (renderer_->prepare()) device_->resources.dropUnused();
    waiting_ = false;
  } catch (const Pending&) {
    waiting_ = true;
    return std::nullopt;
  }
  renderer_->draw(frame_, destination);
  Diagnostics problems = renderer_->diagnostics();
  if (problems == reported_) return std::nullopt;
  reported_ = problems;
  return problems;
}

}  // namespace sepia
