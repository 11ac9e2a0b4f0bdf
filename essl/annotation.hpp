#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sepia::essl {

/// What the comment beside a uniform says about its control: `// Radius [0..1]`, `// Paint [colour]`,
/// `// Rings [1..12 step 1]`, `// Shape [disc | band]`, `// [hidden]`. Anything else in brackets is part of the label.
struct Annotation {
  std::string label;
  std::optional<double> min;
  std::optional<double> max;
  std::optional<double> step;
  std::vector<std::string> choices;
  bool colour = false;
  bool hidden = false;
};

Annotation parseAnnotation(std::string_view comment);

}  // namespace sepia::essl
