#pragma once

namespace sepia::gl {

/// What the context can do. Tests lower these to reach the fallbacks.
struct Capabilities {
  bool floatTargets = false;
  bool parallelLinks = false;  ///< Links are polled. Only a browser asks for this: the desktop can wait.
  int textureSide = 0;
  int textureLayers = 0;
  int volumeSide = 0;
  int textureUnits = 0;

  static Capabilities query();
};

}  // namespace sepia::gl
