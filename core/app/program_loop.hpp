#pragma once

#include "core/render/renderer.hpp"

namespace sepia {

/// What sepia::run does in a frame, on either target.
class ProgramLoop {
 public:
  ProgramLoop(Scene scene, Update update, Files& files)
      : scene_(std::move(scene)), update_(std::move(update)), files_(files) {}

  void attach(const gl::Capabilities& capabilities);
  void detach();

  /// Calls the program's update and draws. Returns the problems to show if they have changed.
  std::optional<Diagnostics> step(double now, const Destination& destination);

 private:
  Scene scene_;
  Update update_;
  Files& files_;
  std::optional<Device> device_;
  std::optional<Renderer> renderer_;
  std::optional<double> start_;
  Frame frame_;
  bool waiting_ = false;
  Diagnostics reported_;
};

}  // namespace sepia
