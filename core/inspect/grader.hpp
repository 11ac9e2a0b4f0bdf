#pragma once

#include "core/inspect/trials.hpp"

namespace sepia {

struct Grade {
  bool passed = false;
  std::vector<std::string> hints{};
  std::optional<Trial> failedIn{};
  Image picture{};  ///< Of the hand-in, in that trial or else the first; empty if it could not be drawn.
};

/// Marks hand-ins by drawing them and the solution on one device, in each of many trials.
/// The solution's files are looked for in `folder`, under scene.toml.
class Grader {
 public:
  static constexpr glm::ivec2 size{256, 144};

  Grader(Files& folder, const gl::Capabilities& capabilities, Exercise exercise);

  /// Throws Pending after each piece of work, and goes on from there when it is called again.
  /// Throws InputError if the exercise itself is faulty.
  Grade grade(const Texts& handIn);
  /// How many versions of the files have been drawn, or begun.
  size_t versionsTried() const { return drawings_.size(); }

 private:
  struct Drawing {
    Diagnostics errors;
    std::vector<Image> pictures;
    bool done = false;
  };

  const Drawing& drawingOf(const Texts& texts);
  void prepare(double time);
  void planTrials();
  /// By trial, how many pixels differ beyond what is allowed.
  std::vector<int> faults(const Drawing& one, const Drawing& other) const;
  std::vector<std::string> knownMistakes(const Drawing& drawing);

  Exercise exercise_;
  Overlay overlay_;
  Player player_;
  std::vector<Trial> trials_;
  std::vector<int> allowances_;
  std::map<Texts, Drawing> drawings_;
  Texts handIn_;
  const Drawing* begun_ = nullptr;  ///< The one whose next trial the player has been set up for.
};

}  // namespace sepia
