#include "core/app/controls.hpp"

#include <cmath>

#include "core/assets/mipmaps.hpp"
#include "essl/annotation.hpp"
#include "essl/text.hpp"

namespace sepia {
namespace {

bool soundsLikeColour(const std::string& name) {
  const std::string lower = lowerCase(name);
  return lower.find("colo") != std::string::npos || lower.find("tint") != std::string::npos;
}

/// Up to the power of ten that holds the value, and as far below zero if it is negative.
void guessRange(Control& control, const Numbers& numbers, bool whole) {
  control.max = whole ? 10 : 1;
  for (const double number : numbers) {
    while (std::abs(number) > control.max) control.max *= 10;
  }
  control.min = std::ranges::any_of(numbers, [](double number) { return number < 0; }) ? -control.max : 0;
}

Control controlFor(const essl::Uniform& uniform, const essl::Annotation& note, const Numbers& given) {
  const essl::BasicType& type = *uniform.type;
  Control control{.label = note.label.empty() ? uniform.name : note.label};
  guessRange(control, given, type.isInteger());
  control.min = note.min.value_or(control.min);
  control.max = note.max.value_or(control.max);
  control.step = note.step.value_or(type.scalar == essl::Scalar::Float ? 0 : 1);
  if (type.rows == 1 && !note.choices.empty()) {
    control.kind = Control::Kind::Choice;
    for (const std::string& choice : note.choices)
      control.choices.push_back({choice, {static_cast<double>(control.choices.size())}});
  } else if (type.name == "bool") {
    control.kind = Control::Kind::Switch;
  } else if (listed("vec3 vec4", type.name) && (note.colour || (!note.min && soundsLikeColour(uniform.name)))) {
    control.kind = Control::Kind::Colour;
  }
  return control;
}

bool isTaken(const LiveScene& scene, const std::vector<Control>& controls, const std::string& path) {
  const auto same = [&](const std::string& other) { return overlaps(path, other); };
  return scene.isAnimated(path) ||
         std::ranges::any_of(controls,
                             [&](const Control& control) { return std::ranges::any_of(control.paths, same); }) ||
         std::ranges::any_of(scene.document().handles,
                             [&](const HandleSpec& handle) { return same(handle.path.text); });
}

/// Those of the scene's own materials, each with its own shaders.
std::vector<const Look*> ownLooks(const Renderer& renderer) {
  std::vector<const Look*> looks;
  for (const Look& look : renderer.views().front().looks()) {
    if (!look.entry->name.empty() && !look.isBorrowed()) looks.push_back(&look);
  }
  return looks;
}

}  // namespace

std::vector<Control> listControls(LiveScene& scene, const Renderer& renderer,
                                  const std::function<Value(const std::string&)>& unadjusted) {
  const World& world = scene.document().world;
  std::vector<Control> controls = scene.document().controls;
  for (Control& control : controls) control.value = scene.get(control.paths[0]);

  for (const Look* look : ownLooks(renderer)) {
    const MaterialEntry& material = *std::ranges::find(world.materials, look->entry->name, &MaterialEntry::name);
    for (const gl::UniformSlot& slot : look->shader->layout().slots) {
      const essl::Uniform& uniform = *slot.uniform;
      const essl::Annotation note = essl::parseAnnotation(uniform.comment);
      const bool own = material.inputs.uniforms.contains(uniform.name);
      const bool unset = !own && !world.shared.uniforms.contains(uniform.name);
      const bool setByObjects = unset && std::ranges::count(look->ownSlots, &slot) > 0;
      // One that no material sets for itself gets one control for all of them.
      const std::string path = concat(own ? concat("material.", material.name, ".") : "", "uniforms.", uniform.name);
      if (note.hidden || uniform.isArray || uniform.type->isMatrix() || setByObjects ||
          world.forced.uniforms.contains(uniform.name) || isTaken(scene, controls, path))
        continue;

      Control control = controlFor(uniform, note, unadjusted(path).numbers);
      control.paths = {path};
      control.value.numbers = scene.get(path).numbers;
      const auto rows = static_cast<size_t>(uniform.type->rows);
      if (rows == 4 && control.value.numbers.size() == 3) control.value.numbers.push_back(1);
      if (control.value.numbers.size() != rows) control.value.numbers.assign(rows, 0);
      if (std::ranges::count(controls, control.label, &Control::label) > 0)
        control.label += concat(" (", material.name, ")");
      controls.push_back(std::move(control));
    }
  }
  for (Control& control : controls) control.encoding = world.output.encoding;
  return controls;
}

vec3 encodedForDisplay(vec3 linear) {
  for (int i = 0; i < 3; ++i) linear[i] = linearToSrgb(std::clamp(linear[i], 0.0F, 1.0F));
  return linear;
}

vec3 displayedColour(const Control& control) {
  vec3 colour(0);
  std::copy_n(control.value.numbers.begin(), std::min<size_t>(control.value.numbers.size(), 3), &colour.x);
  return control.encoding == Encoding::Srgb ? encodedForDisplay(colour) : colour;
}

Value colourValue(const Control& control, vec3 displayed) {
  Value value{control.value.numbers};
  value.numbers.resize(std::max<size_t>(value.numbers.size(), 3));
  for (int i = 0; i < 3; ++i)
    value.numbers[i] = control.encoding == Encoding::Srgb ? srgbToLinear(displayed[i]) : displayed[i];
  return value;
}

}  // namespace sepia
