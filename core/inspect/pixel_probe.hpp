#pragma once

#include "core/inspect/easel.hpp"

namespace sepia {

struct PixelReport {
  /// A draw that passed its tests at the pixel's centre.
  struct Write {
    std::string subject;
    std::string material;
    int draw = 0;                  ///< Its number in the frame, from 1.
    int object = Objects::none;    ///< None for the sky and effects.
    std::optional<vec4> colour{};  ///< What its shader wrote, before blending.
    float depth = 1;               ///< From 0 at the near plane to 1 at the far one.
    float distance = 0;            ///< The same, in front of the camera.
    std::string variable{};        ///< The picked variable's value; empty if its shaders do not have it.
  };

  glm::ivec2 pixel{0};  ///< From the bottom left, as in gl_FragCoord.
  vec3 linear{0};
  glm::ivec3 displayed{0};
  std::vector<Write> writes{};  ///< In order.
};

/// Finds what wrote one pixel, by drawing each object that may cover it again, alone.
class PixelProber : public DrawObserver {
 public:
  PixelProber(Device& device, const View& view, glm::ivec2 at, std::optional<Location> variable)
      : easel_(Easel::of(device)), wanted_(view), at_(at), variable_(std::move(variable)) {}

  bool beginView(const ViewStart& start) override;
  bool wantsSingleDraws() const override { return !numbering_; }
  bool allows(const DrawCall& call, const Submitter& submitter) override;
  void drawn(const DrawCall& call, Submitter& submitter) override;
  void endView(const gl::Target& picture) override;

  /// Makes the next frame an ordinary one, in which the writes are given the numbers of their draws.
  void numberDraws() { numbering_ = true; }

  PixelReport report;

 private:
  struct Answer {
    vec4 value;
    bool reached;
    float depth;
  };

  std::optional<Answer> ask(const DrawCall& call, const essl::Probe& probe, const gl::RasterState& state,
                            Submitter& submitter);
  void probe(const DrawCall& call, Submitter& submitter);

  Easel& easel_;
  const View& wanted_;
  glm::ivec2 at_;
  std::optional<Location> variable_;
  ViewStart view_{};
  const gl::Target* values_ = nullptr;
  std::vector<std::pair<const Look*, const Item*>> sources_;  ///< Of each write.
  bool numbering_ = false;
  int draws_ = 0;
};

}  // namespace sepia
