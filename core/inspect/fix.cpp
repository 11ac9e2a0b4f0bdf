#include "core/inspect/fix.hpp"

#include <algorithm>
#include <utility>

#include "core/document/scene_edits.hpp"
#include "essl/source_edits.hpp"
#include "essl/text.hpp"
#include "essl/variants.hpp"

namespace sepia {
namespace {

using Texts = std::map<std::string, std::string>;

/// A pair in all of its variants.
struct Loaded {
  std::vector<std::unique_ptr<essl::ShaderPair>> variants;
  std::set<std::string> files;

  size_t errors() const {
    size_t count = 0;
    for (const auto& pair : variants)
      count += std::ranges::count(pair->diagnostics, Severity::Error, &Diagnostic::severity);
    return count;
  }

  /// Whether all of it was parsed, so that every use of a name is known.
  bool isUnderstood() const {
    const auto whole = [](const essl::SyntaxTree& tree) {
      return !tree.broken && !tree.nodes.empty() && tree.nodes.back().kind == essl::NodeKind::Root;
    };
    return !variants.empty() &&
           std::ranges::all_of(variants, [&](const auto& pair) { return whole(pair->vertex) && whole(pair->pixel); });
  }
};

std::string rootOf(const std::string& name) { return name.substr(0, name.find_first_of(".[")); }

std::string after(const essl::Renaming& renaming, const std::string& name) {
  const auto renamed = renaming.find(rootOf(name));
  return renamed == renaming.end() ? name : renamed->second + name.substr(renamed->first.size());
}

/// Nothing if the variants' units move in different ways, since one list of textures serves them all.
std::optional<MaterialChange> changeBetween(const Loaded& before, const Loaded& now, const essl::Renaming& renaming) {
  MaterialChange change{&before == &now ? essl::Renaming() : renaming};
  for (size_t i = 0; i < now.variants.size(); ++i) {
    const essl::Reflection& reflection = now.variants[i]->reflection;
    for (const auto* list : {&reflection.uniforms, &reflection.samplers}) {
      for (const essl::Uniform& uniform : *list) change.declaredAfter.insert(rootOf(uniform.name));
    }
    for (const essl::Block& block : reflection.blocks) {
      change.declaredAfter.insert(rootOf(block.name));
      for (const essl::Uniform& member : block.members) change.declaredAfter.insert(rootOf(member.name));
    }
    for (const essl::Uniform& old : before.variants[i]->reflection.samplers) {
      const auto sampler =
          std::ranges::find(reflection.samplers, after(change.renaming, old.name), &essl::Uniform::name);
      if (sampler == reflection.samplers.end()) return std::nullopt;
      for (int element = 0; element < old.count; ++element) {
        const size_t unit = old.unit + element;
        if (unit == change.newUnits.size()) change.newUnits.push_back(sampler->unit + element);
        if (change.newUnits[unit] != sampler->unit + element) return std::nullopt;
      }
    }
  }
  return change;
}

class Fixer {
 public:
  Fixer(Files& files, const CheckTargets& targets, const CheckTargets& bystanders)
      : files_(files), uses_(pairsIn(files, targets)), asked_(uses_.size()) {
    std::ranges::move(pairsIn(files, bystanders), std::back_inserter(uses_));
    for (const PairUse& use : uses_) loaded_.push_back(load(use, {}));
  }

  Fixes run() {
    for (size_t use = 0; use < asked_; ++use) {
      while (fixOne(use)) continue;
    }
    return result_;
  }

 private:
  std::optional<std::string> read(const std::string& path, const Texts& trial) {
    if (trial.contains(path)) return trial.at(path);
    return result_.files.contains(path) ? result_.files.at(path) : files_.sourceReader()(path);
  }

  Loaded load(const PairUse& use, const Texts& trial) {
    Loaded loaded;
    essl::checkVariants(
        use.paths, use.defines, [&](const std::string& path) { return read(path, trial); },
        [&](std::unique_ptr<essl::ShaderPair> pair) {
          loaded.files.merge(essl::filesOf(*pair));
          loaded.variants.push_back(std::move(pair));
          return Diagnostics();
        });
    return loaded;
  }

  /// Tries the first fix that has not been tried. False if there is none.
  bool fixOne(size_t use) {
    for (const auto& pair : loaded_[use].variants) {
      for (const Diagnostic& problem : pair->diagnostics) {
        const std::string file = problem.where.file;
        const auto remedy = std::ranges::find_if(pair->remedies, [&](const essl::Remedy& one) {
          return one.where == problem.where && one.code == problem.code;
        });
        const bool reorder = problem.code == "attribute-order";
        if (file.starts_with('<') || (!reorder && remedy == pair->remedies.end())) continue;
        const essl::Renaming renaming = reorder ? essl::Renaming() : remedy->renaming;
        std::vector<std::string> steps;
        for (const auto& [from, to] : renaming) steps.push_back(concat(from, " to ", to));
        const std::string action =
            concat(file, ": ", reorder ? "put the attributes in order" : "rename " + join(steps, ", "));
        if (!tried_.insert(action).second) continue;
        const bool done =
            reorder ? attempt(reordered(pair->vertex, file), {}) : attempt(renamedEverywhere(use, renaming), renaming);
        (done ? result_.done : result_.declined).push_back(action);
        return true;
      }
    }
    return false;
  }

  Texts reordered(const essl::SyntaxTree& vertex, const std::string& file) {
    const std::optional<std::string> text = essl::withAttributesInOrder(vertex, file, read(file, {}).value());
    return text ? Texts{{file, *text}} : Texts();
  }

  /// Renames in this pair; in each other that is being mended and wants the same; and in whatever shares a changed
  /// file.
  Texts renamedEverywhere(size_t first, const essl::Renaming& renaming) {
    const auto wantsSame = [&](const auto& pair) {
      return std::ranges::count(pair->remedies, renaming, &essl::Remedy::renaming) > 0;
    };
    Texts trial;
    std::set<std::string> visited;
    std::vector<bool> joined(uses_.size());
    for (bool grew = true; std::exchange(grew, false);) {
      for (size_t use = 0; use < uses_.size(); ++use) {
        const bool sameScene = use < asked_ && uses_[use].scene == uses_[first].scene && !uses_[use].scene.empty();
        if (joined[use] || !(use == first || touches(use, trial) ||
                             (sameScene && std::ranges::any_of(loaded_[use].variants, wantsSame))))
          continue;
        joined[use] = grew = true;
        if (!loaded_[use].isUnderstood()) return {};
        for (const std::string& file : loaded_[use].files) {
          const std::string old = read(file, {}).value();
          if (!visited.insert(file).second) continue;
          if (std::string text = essl::renamed(file, old, renaming, variantsReading(file)); text != old)
            trial[file] = std::move(text);
        }
      }
    }
    return trial;
  }

  bool touches(size_t use, const Texts& trial) const {
    return std::ranges::any_of(loaded_[use].files, [&](const std::string& file) { return trial.contains(file); });
  }

  std::vector<const essl::ShaderPair*> variantsReading(const std::string& file) const {
    std::vector<const essl::ShaderPair*> variants;
    for (const Loaded& loaded : loaded_) {
      if (!loaded.files.contains(file)) continue;
      for (const auto& pair : loaded.variants) variants.push_back(pair.get());
    }
    return variants;
  }

  static bool meansTheSame(const Loaded& before, const Loaded& now, bool renames) {
    if (!now.isUnderstood() || now.variants.size() != before.variants.size() || now.errors() > before.errors())
      return false;
    const auto alike = [](const auto& a, const auto& b) {
      const auto count = [](const essl::Reflection& one) {
        return std::tuple(one.uniforms.size(), one.samplers.size(), one.blocks.size(), one.constants.size());
      };
      return essl::bindsAlike(a->vertex, b->vertex) && essl::bindsAlike(a->pixel, b->pixel) &&
             count(a->reflection) == count(b->reflection);
    };
    return renames ? std::ranges::equal(before.variants, now.variants, alike) : now.errors() < before.errors();
  }

  /// Keeps the trial, with the scene edits that it calls for, if all that it touches means what it did.
  bool attempt(Texts trial, const essl::Renaming& renaming) {
    std::map<size_t, Loaded> reloaded;
    std::set<std::string> scenes;
    for (size_t use = 0; use < uses_.size(); ++use) {
      if (!touches(use, trial)) continue;
      reloaded[use] = load(uses_[use], trial);
      if (!meansTheSame(loaded_[use], reloaded[use], !renaming.empty())) return false;
      if (!uses_[use].scene.empty() && !renaming.empty()) scenes.insert(uses_[use].scene);
    }
    for (const std::string& scene : scenes) {
      std::map<std::string, MaterialChange> changes;
      for (size_t use = 0; use < uses_.size(); ++use) {
        if (uses_[use].scene != scene) continue;
        const auto change =
            changeBetween(loaded_[use], reloaded.contains(use) ? reloaded[use] : loaded_[use], renaming);
        if (!change) return false;
        changes[uses_[use].material] = *change;
      }
      const std::string old = read(scene, {}).value();
      const std::optional<std::string> text = followingChanges(old, scene, changes);
      if (!text) return false;
      if (*text != old) trial[scene] = *text;
    }
    for (auto& [use, loaded] : reloaded) loaded_[use] = std::move(loaded);
    for (const auto& [path, text] : trial) result_.files[path] = text;
    return !reloaded.empty();
  }

  Files& files_;
  std::vector<PairUse> uses_;
  size_t asked_;  ///< The uses after these are bystanders.
  std::vector<Loaded> loaded_;
  std::set<std::string> tried_;
  Fixes result_;
};

}  // namespace

Fixes planFixes(Files& files, const CheckTargets& targets, const CheckTargets& bystanders) {
  return Fixer(files, targets, bystanders).run();
}

}  // namespace sepia
