#pragma once

#include "core/gl/target.hpp"
#include "core/render/device.hpp"
#include "core/render/submitter.hpp"
#include "core/scene/view.hpp"

namespace sepia {

/// Draws one view: into a target of its own, and from there into its part of the destination.
class ViewRenderer {
 public:
  ViewRenderer(Device& device, const View& view) : device_(&device), view_(view) {}

  /// Loads what the world now needs, and returns whether that was anything. Throws Pending.
  bool prepare();
  /// Needs `prepare` to have returned since the world last changed. Throws InputError if the device refuses the size.
  void draw(const Frame& frame, const Destination& destination, Statistics& statistics);

  /// Both hold after `prepare`.
  Diagnostics diagnostics() const;
  const std::deque<Look>& looks() const { return list_->looks; }

 private:
  gl::Target::Spec targetFor(const Rect& rect, bool raw) const;

  struct Version {
    uint64_t structure = 0;
    uint64_t files = 0;
    Encoding encoding = Encoding::Srgb;
    bool batching = true;

    bool operator==(const Version&) const = default;
  };
  Version version() const;

  Device* device_;
  View view_;
  Version prepared_;
  std::unique_ptr<DrawList> list_;
  std::unique_ptr<FramePlan> plan_;
  std::optional<gl::Target> target_;
  Submitter submitter_;
  std::vector<LightValues> lights_;
};

}  // namespace sepia
