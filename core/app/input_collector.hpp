#pragma once

#include <sepia/frame.hpp>

namespace sepia {

/// Turns a platform's events into each frame's Input.
class InputCollector {
 public:
  void set(Key key, bool down) {
    const auto bit = static_cast<size_t>(key);
    if (down && !input_.held_[bit]) input_.pressed_[bit] = true;
    input_.held_[bit] = down;
  }
  /// For a window that has lost the focus, and so will not hear of keys going up.
  void releaseAll() { input_.held_.reset(); }

  /// In pixels, from the bottom left. A pointer that has just arrived `jumps`, which is not motion.
  void point(vec2 at, bool jumps = false) {
    if (pointed_ && !jumps) input_.motion += at - input_.pointer;
    input_.pointer = at;
    pointed_ = true;
  }
  void scroll(float notches) { input_.wheel += notches; }

  /// All that has happened since the last call.
  Input take() {
    const Input taken = input_;
    input_.pressed_.reset();
    input_.motion = vec2(0);
    input_.wheel = 0;
    return taken;
  }

 private:
  Input input_;
  bool pointed_ = false;
};

/// The key that lies this many after another.
inline Key keyAfter(Key first, int steps) { return static_cast<Key>(static_cast<int>(first) + steps); }

}  // namespace sepia
