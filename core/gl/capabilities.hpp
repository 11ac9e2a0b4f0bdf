#pragma once

namespace sepia::gl {

/// What the context can do. Tests lower these to reach the fallbacks.
struct Capabilities {
  bool present = true;  ///< Without a context, things are checked and described but never made.
  bool floatTargets = false;
  bool parallelLinks = false;  ///< Links are polled. Only a browser asks for this: the desktop can wait.
  int textureSide = 0;
  int textureLayers = 0;
  int volumeSide = 0;
  int textureUnits = 0;

  static Capabilities query();
  static Capabilities none() {
    return {.present = false, .textureSide = 16384, .textureLayers = 2048, .volumeSide = 2048, .textureUnits = 192};
  }
};

}  // namespace sepia::gl
