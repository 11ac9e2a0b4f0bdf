#pragma once

#include "core/inspect/easel.hpp"

namespace sepia {

/// How the user has chosen to look at the frame. It wins over the scene's `output.debug` and `output.last_draw`.
struct Lens {
  DebugView view = DebugView::None;
  /// A variable to show in false colour. A place with no file stands for the colour that each shader writes.
  std::optional<Location> variable{};
  vec2 range{0, 1};  ///< What is shown as black, and as full brightness.
  int lastDraw = 0;  ///< The frame stops after this many draws; zero for all.
};

/// The variable that the look's shaders have at this place, if it is one that can be shown.
std::optional<essl::ProbedVariable> variableIn(const Look& look, const Location& where);

/// Draws debug views and unfinished frames in place of the picture.
class LensPainter : public DrawObserver {
 public:
  LensPainter(Device& device, const Lens& lens, const Destination& destination)
      : easel_(Easel::of(device)), lens_(lens), destination_(destination) {}

  bool beginView(const ViewStart& start) override;
  bool wantsSingleDraws() const override { return debug_ != DebugView::None || lens_.variable; }
  bool allows(const DrawCall& call, const Submitter& submitter) override;
  void drawn(const DrawCall& call, Submitter& submitter) override;
  void endView(const gl::Target& picture) override;

 private:
  bool frameIsOver() const { return lens_.lastDraw > 0 && drawsInFrame_ >= lens_.lastDraw; }
  bool viewIsOver() const {
    return frameIsOver() || (view_.view->world->lastDraw > 0 && drawsInView_ >= view_.view->world->lastDraw);
  }
  void paint(const DrawCall& call, Submitter& submitter);
  void paintEdges(DrawCall call, Submitter& submitter);
  void keepOffscreenTarget(const DrawCall& call);

  Easel& easel_;
  const Lens& lens_;
  Destination destination_;
  ViewStart view_{};
  DebugView debug_ = DebugView::None;
  const gl::Target* painted_ = nullptr;  ///< What is shown in place of this view, if anything.
  Easel::Showing showing_;
  std::map<const Look*, std::optional<essl::ProbedVariable>> variables_;
  int drawsInFrame_ = 0;
  int drawsInView_ = 0;
};

}  // namespace sepia
