#pragma once

#include <bitset>

#include "core/inspect/easel.hpp"

namespace sepia {

/// The facts about how one object fares in one view.
struct Sighting {
  /// The last that some pixel of it gets through.
  enum class Step { None, Drawn, Rasterised, Facing, Kept, PassedStencil, PassedDepth };

  Step reached = Step::None;
  const Look* look = nullptr;  ///< The one that got that far.
  std::bitset<essl::whereaboutsCount> vertices{};
  bool behindCamera = false;  ///< By the centre of its bounds.
  bool isLit = false;         ///< Some light reaches its bounds.
  bool writesColour = false;

  int pixels = 0;                ///< Where it is the nearest thing at the end.
  double share = 0;              ///< The same, of all of the view.
  int hiddenBy = Objects::none;  ///< What most often has its other pixels.
  // Of those `pixels`: what its shader writes, where that is known, and what is shown.
  std::optional<vec4> largestWritten{};
  int notNumbers = 0;
  int brightestShown = 0;
};

/// Follows an object through the pipeline, by drawing it again with one more test each time.
class SightingObserver : public DrawObserver {
 public:
  SightingObserver(Device& device, size_t view, int object, const gl::Target& destination)
      : easel_(Easel::of(device)), wanted_(view), object_(object), destination_(destination) {}

  bool beginView(const ViewStart& start) override;
  bool wantsSingleDraws() const override { return true; }
  void drawn(const DrawCall& call, Submitter& submitter) override;
  void endView(const gl::Target& picture) override;

  Sighting sighting;

 private:
  /// Which pixels the call touches. The marks' alpha is used for it, so their colours, depth and stencil stay.
  std::vector<bool> touched(const DrawCall& call, essl::Purpose purpose, gl::RasterState state, Submitter& submitter);
  void follow(const DrawCall& call, Submitter& submitter);
  void locateVertices(DrawCall call, Submitter& submitter);

  Easel& easel_;
  size_t wanted_;
  size_t views_ = 0;
  int object_;
  const gl::Target& destination_;
  ViewStart view_{};
  const gl::Target* marks_ = nullptr;  ///< Each pixel's colour is one more than the index of its object.
  const gl::Target* values_ = nullptr;
  std::vector<bool> outline_;
};

}  // namespace sepia
