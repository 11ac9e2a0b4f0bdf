#include "core/inspect/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "essl/annotation.hpp"
#include "essl/text.hpp"

namespace sepia {
namespace {

using essl::Whereabouts;
using Step = Sighting::Step;

Location placeOfWord(const essl::SyntaxTree& tree, std::string_view word) {
  const auto found = std::ranges::find_if(tree.tokens.rbegin(), tree.tokens.rend(),
                                          [&](const essl::Token& token) { return token.is(word); });
  return found == tree.tokens.rend() ? Location{} : tree.sources.locate(found->at);
}

std::optional<Explanation> misspelling(const Look& look) {
  const Diagnostics& warnings = look.shader->pair().diagnostics;
  const auto found = std::ranges::find(warnings, "near-miss", &Diagnostic::code);
  if (found == warnings.end()) return std::nullopt;
  return Explanation{"misspelt", concat("A name is misspelt, and so holds zero: ", found->message), found->where};
}

/// The uniforms that the scene gives no value, and the stage that reads them.
std::optional<Explanation> unsetUniforms(const Look& look, const World& world, int object, essl::Stage stage,
                                         std::string_view effect) {
  constexpr size_t mostNamed = 8;
  const Inputs* own = world.objects.findInputs(object);
  std::vector<std::string> names;
  Location first;
  for (const gl::UniformSlot& slot : look.shader->layout().slots) {
    const auto gives = [&](const Bindings& bindings) {
      return std::ranges::count(bindings.uniforms, &slot, &Bindings::Uniform::slot) > 0;
    };
    const essl::Uniform& uniform = *slot.uniform;
    if (uniform.stage != stage || gives(look.base) || gives(look.forced) ||
        (own != nullptr && own->uniforms.contains(uniform.name)) || !essl::defaultOf(uniform).empty() ||
        names.size() == mostNamed)
      continue;
    if (names.empty()) first = uniform.where;
    names.push_back(quote(uniform.name));
  }
  if (names.empty()) return std::nullopt;
  return Explanation{"unset-uniform",
                     concat(effect, " These uniforms are not set, and so are zero: ", join(names, ", "), "."), first};
}

Explanation whyNotDrawn(const World& world, int object) {
  for (int at = object; at != Objects::none; at = world.objects.links(at).parent) {
    if (!world.objects.links(at).visible)
      return {"hidden", at == object
                            ? "It has visible = false."
                            : concat("It belongs to ", nameOfObject(world, at), ", which has visible = false.")};
  }
  if (world.objects.links(object).mesh == Objects::none)
    return {"no-mesh", "It has no mesh: it only carries other objects."};
  return {"hidden", "The camera leaves it out, by its 'hide' or 'replace_by'; or its mesh did not load."};
}

Explanation whyNoPixels(const Sighting& sighting, const View& view, int object) {
  const auto some = [&](Whereabouts place) { return sighting.vertices[static_cast<size_t>(place)]; };
  const Location position = placeOfWord(sighting.look->shader->pair().vertex, "gl_Position");
  const Camera camera = view.camera();
  if (some(Whereabouts::NotFinite))
    return {"nan-position",
            "Its gl_Position is infinite or not a number. Look for a division by zero, normalize() of a zero vector, "
            "or sqrt() or pow() of a negative number.",
            position};
  if (some(Whereabouts::Zero) || some(Whereabouts::Inside)) {
    const char* effect =
        some(Whereabouts::Zero) ? "Its gl_Position has a w of 0." : "It is in view, but covers no pixel.";
    if (auto unset = unsetUniforms(*sighting.look, *view.world, object, essl::Stage::Vertex, effect)) return *unset;
    return {"too-small",
            concat(effect, some(Whereabouts::Zero) ? " Is it written, and from a position whose w is 1?"
                                                   : " It is too small, has a scale of 0, or is seen edge-on."),
            position};
  }
  std::vector<std::string> sides;
  for (const auto& [place, side] : {std::pair(Whereabouts::Left, "to the left"),
                                    {Whereabouts::Right, "to the right"},
                                    {Whereabouts::Below, "below"},
                                    {Whereabouts::Above, "above"}}) {
    if (some(place)) sides.emplace_back(side);
  }
  if (sighting.behindCamera && (some(Whereabouts::Behind) || some(Whereabouts::TooNear)))
    return {"behind-camera", "It is behind the camera."};
  if (!sides.empty()) return {"off-screen", concat("It is outside the view, ", join(sides, " and "), ".")};
  if (some(Whereabouts::TooFar))
    return {"clipped",
            fmt::format("It is beyond the far plane, which is at {:g}. Raise the camera's 'far'.", camera.farPlane)};
  if (some(Whereabouts::TooNear))
    return {"clipped", fmt::format("It is in front of the near plane, which is at {:g}. Lower the camera's 'near'.",
                                   camera.nearPlane)};
  return {"behind-camera", "Its gl_Position has a negative w, as if it were behind the camera.", position};
}

Explanation whyBlack(const Sighting& sighting, const World& world, int object) {
  const Look& look = *sighting.look;
  const Inputs* own = world.objects.findInputs(object);
  for (const essl::Uniform& sampler : look.shader->reflection().samplers) {
    const TextureUnit& unit = look.base.textures[sampler.unit];
    const bool forced = std::ssize(look.forced.textures) > sampler.unit && look.forced.textures[sampler.unit].texture;
    if (unit.texture->isBlank && unit.live < 0 && !forced && (own == nullptr || !own->textures.contains(sampler.name)))
      return {"no-texture", concat("It is drawn, but black: ", quote(sampler.name), " has no texture."), sampler.where};
  }
  const bool readsLights = look.shader->reads(essl::Quantity::Light) || look.tag != PassTag::Forward;
  if (readsLights && !sighting.isLit)
    return {"no-light",
            world.lights.empty()
                ? "It is drawn, but black: its shader reads a light, and the scene has no [[light]]."
                : "It is drawn, but black: no light reaches it. Check their colours, intensities and ranges."};
  if (auto unset = unsetUniforms(look, world, object, essl::Stage::Pixel, "It is drawn, but black.")) return *unset;
  if (readsLights)
    return {"no-light",
            "It is drawn, but black. The lights may fall on its other side, or point past it: a light's direction is "
            "the way that the light travels."};
  return {"black", "It is drawn, but its shader writes black. Pick a variable to see where the zero comes from."};
}

Explanation diagnose(const Sighting& sighting, const View& view, int object) {
  const World& world = *view.world;
  const gl::RasterState& state = sighting.look->state;
  switch (sighting.reached) {
    case Step::Drawn: return whyNoPixels(sighting, view, object);
    case Step::Rasterised:
      return {"back-face",
              state.cull == Cull::Back
                  ? "All of its faces in view are turned away, and are culled. Turn it round, or give its material "
                    "cull = \"none\"."
                  : "All of its faces in view are turned to the camera, and its material has cull = \"front\"."};
    case Step::Facing:
      return {"discarded", "Its shader discards every one of its pixels.",
              placeOfWord(sighting.look->shader->pair().pixel, "discard")};
    case Step::Kept:
      return {"stencil", fmt::format("Every one of its pixels fails the stencil test, whose reference is {}.",
                                     state.stencil.reference)};
    default: break;
  }
  if (sighting.reached == Step::PassedDepth && !sighting.writesColour)
    return {"colour-mask", "Its material's color_mask lets no colour be written."};
  if (sighting.pixels == 0) {
    const bool usual = state.depthTest == Comparison::Less || state.depthTest == Comparison::LessEqual;
    if (sighting.hiddenBy == Objects::none || (!usual && sighting.reached < Step::PassedDepth))
      return {"depth", "Every one of its pixels fails the depth test. Check its material's depth_test."};
    const bool unwritten =
        sighting.reached == Step::PassedDepth && (!state.depthWrite || state.depthTest == Comparison::Off);
    return {"depth", concat("It is hidden by ", nameOfObject(world, sighting.hiddenBy),
                            unwritten ? ", which is drawn later: it writes no depth to keep that out." : ".")};
  }
  if (2 * sighting.notNumbers > sighting.pixels)
    return {"nan-colour",
            "Its colour is not a number, which shows as black. Look for 0 / 0, normalize() of a zero vector, or sqrt() "
            "or pow() of a negative number."};
  const vec4 written = sighting.largestWritten.value_or(vec4(1));
  constexpr float faint = 0.002F;
  const bool dark = std::max({written.r, written.g, written.b}) < faint;
  if (written.a < faint && (state.blend.source == Factor::SourceAlpha || (dark && state.blend == blend::premultiplied)))
    return {"alpha-zero", "It is blended, and its alpha is 0 everywhere."};
  if (sighting.brightestShown <= 2 || (dark && state.blend == blend::add)) return whyBlack(sighting, world, object);
  return {"visible", fmt::format("It can be seen, in {:.2g}% of the view.", 100 * sighting.share)};
}

}  // namespace

Explanation explain(const Sighting& sighting, const View& view, int object) {
  if (sighting.reached == Step::None) return whyNotDrawn(*view.world, object);
  if (sighting.look->broken)
    return {"broken", "Its shaders have an error, so a stand-in is drawn.", sighting.look->source->fragmentAt};
  const Explanation found = diagnose(sighting, view, object);
  // A zero that should have been a matrix or a light looks like many other faults.
  const bool mayBeZero =
      listed("too-small unset-uniform nan-position nan-colour alpha-zero no-light black discarded", found.cause);
  return mayBeZero ? misspelling(*sighting.look).value_or(found) : found;
}

}  // namespace sepia
