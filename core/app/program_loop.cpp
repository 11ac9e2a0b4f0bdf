#include "core/app/program_loop.hpp"

namespace sepia {

std::optional<std::string> ProgramLoop::step(double now, ivec2 size, unsigned framebuffer) {
  constexpr double secondsBetweenReloads = 0.2;
  if (!renderer_) return std::nullopt;
  if (now - reloadedAt_ > secondsBetweenReloads) {
    renderer_->reload();
    reloadedAt_ = now;
  }
  // A frame that had to wait for a file is finished first, so the program sees one update for each frame drawn.
  if (!waiting_) {
    if (!start_) start_ = now;
    frame_ = {now - *start_, now - *start_ - frame_.time, size, input.take()};
    if (update_) update_(scene_, frame_);
  }
  waiting_ = !renderer_->draw(size, frame_.time, framebuffer);
  if (renderer_->diagnostics() == reported_) return std::nullopt;
  reported_ = renderer_->diagnostics();
  std::string lines;
  for (const Diagnostic& problem : reported_) lines += toString(problem) + "\n";
  return lines;
}

}  // namespace sepia
