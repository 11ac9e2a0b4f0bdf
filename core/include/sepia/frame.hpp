#pragma once

#include <bitset>
#include <sepia/basics.hpp>

namespace sepia {

// clang-format off
/// Keys go by their place on a US keyboard, so W, A, S and D lie together under any layout. A touch is MouseLeft.
enum class Key {
  A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
  Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
  Space, Enter, Escape, Left, Right, Up, Down, Shift, Control,
  MouseLeft, MouseMiddle, MouseRight,
};
// clang-format on

class Input {
 public:
  vec2 pointer{0};  ///< In the picture's pixels, from its bottom left.
  vec2 motion{0};   ///< Of the pointer, since the last frame.
  float wheel = 0;  ///< Notches since the last frame; positive is away from the user.

  bool held(Key key) const { return held_[static_cast<size_t>(key)]; }
  /// Whether it has gone down since the last frame, even if it is up again.
  bool pressed(Key key) const { return pressed_[static_cast<size_t>(key)]; }

 private:
  friend class InputCollector;
  std::bitset<128> held_;
  std::bitset<128> pressed_;
};

/// What an update is told.
struct Frame {
  double time = 0;  ///< Seconds, as the shaders' Time and DeltaTime.
  double deltaTime = 0;
  ivec2 size{0};  ///< Of the picture, in pixels.
  Input input{};
};

}  // namespace sepia
