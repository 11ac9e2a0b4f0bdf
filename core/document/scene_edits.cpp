#include "core/document/scene_edits.hpp"

#include <algorithm>
#include <cctype>

#include "core/document/toml_text.hpp"
#include "essl/source_text.hpp"
#include "essl/text.hpp"

namespace sepia {
namespace {

using Changes = std::map<std::string, MaterialChange>;

/// Thrown where an edit cannot keep the meaning.
struct Ambiguous {};

bool isWordLetter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

std::string_view firstWord(std::string_view text) {
  return text.substr(0, std::ranges::find_if_not(text, isWordLetter) - text.begin());
}

class SceneEditor {
 public:
  SceneEditor(std::string_view bytes, const toml::table& root, const Changes& changes)
      : bytes_(bytes), text_(bytes), root_(root), changes_(changes) {}

  /// Names first, and the order of lists after, since moving text would overlap edits inside it.
  std::string withNewNames() {
    visit(root_, "");
    return edited(bytes_, edits_);
  }

  std::string withTexturesInOrder() {
    for (const auto& [name, change] : changes_) {
      const toml::array* list = root_["material"][name]["textures"].as_array();
      if (list == nullptr) continue;
      for (size_t unit = 0; unit < std::min(list->size(), change.newUnits.size()); ++unit) {
        const auto target = static_cast<size_t>(change.newUnits[unit]);
        if (target == unit) continue;
        // A list that is too short would get a gap, and [[tables]] are not pieces of text that can be swapped.
        if (target >= list->size() || spanOf((*list)[unit].source()).starts_with('[')) throw Ambiguous{};
        replace(spanOf((*list)[target].source()), spanOf((*list)[unit].source()));
      }
    }
    return edited(bytes_, edits_);
  }

 private:
  std::string_view spanOf(const toml::source_region& region) const {
    const auto offset = [&](toml::source_position at) {
      return text_.offsetOf(static_cast<int>(at.line), static_cast<int>(at.column));
    };
    return bytes_.substr(offset(region.begin), offset(region.end) - offset(region.begin));
  }

  void replace(std::string_view span, std::string_view text) {
    edits_.push_back({static_cast<size_t>(span.data() - bytes_.data()), span.size(), std::string(text)});
  }

  /// The material that `material.NAME.` or `object.NAME.` at the end of this path stands for, or "" for all of them.
  std::string ownerAtEndOf(std::string_view path) const {
    for (const auto& entry : changes_) {
      if (path.ends_with(concat("material.", entry.first, "."))) return entry.first;
    }
    const toml::node_view<const toml::node> objects = root_["object"];
    const size_t count = objects.is_array() ? objects.as_array()->size() : objects ? 1 : 0;
    const size_t mention = path.rfind("object");
    for (size_t i = 0; mention != std::string_view::npos && i < count; ++i) {
      const auto object = objects.is_array() ? objects[i] : objects;
      const std::string_view tail = path.substr(mention + 6);
      if (tail == concat("[", std::to_string(i), "].") || tail == concat(".", object["name"].value_or(""), ".") ||
          tail == ".")
        return object["material"].value_or("");
    }
    return "";
  }

  /// `word` lies in the file, and names a uniform of that material.
  void rename(std::string_view word, const std::string& owner) {
    std::set<std::string> names;
    for (const auto& [material, change] : changes_) {
      if (!owner.empty() && material != owner) continue;
      const auto renamed = change.renaming.find(word);
      const std::string name(renamed != change.renaming.end() ? renamed->second : word);
      if (change.declaredAfter.contains(name)) names.insert(name);
    }
    if (names.size() > 1) throw Ambiguous{};
    if (!names.empty() && *names.begin() != word) replace(word, *names.begin());
  }

  /// Renames in a piece of the file that continues the path `before`.
  void renameInPaths(std::string_view span, const std::string& before, bool startsPath) {
    span.remove_prefix(std::min(span.find_first_not_of("\"'"), span.size()));
    for (size_t at = 0; at < span.size(); at += std::max<size_t>(firstWord(span.substr(at)).size(), 1)) {
      const std::string_view word = firstWord(span.substr(at));
      const std::string path = concat(before, span.substr(0, at));
      const std::string_view owner = std::string_view(path).substr(0, path.size() - std::min<size_t>(path.size(), 9));
      if (path.ends_with("uniforms.") && (owner.empty() || !isWordLetter(owner.back())))
        rename(word, ownerAtEndOf(owner));
      const bool isSection =
          listed("output camera projector light material mesh object keywords values uniforms", word);
      if (at == 0 && startsPath && !isSection) rename(word, "");
      // A unit in a path cannot follow a list whose order changes.
      const auto change =
          word == "textures" && span.size() > at + word.size() + 1 ? changes_.find(ownerAtEndOf(path)) : changes_.end();
      if (change != changes_.end() && !std::ranges::is_sorted(change->second.newUnits)) throw Ambiguous{};
    }
  }

  void visit(const toml::node& node, const std::string& path) {
    if (const toml::table* table = node.as_table()) {
      for (const auto& [key, inner] : *table) {
        renameInPaths(spanOf(key.source()), path, path.starts_with("view") && path.ends_with(".set."));
        visit(inner, concat(path, key.str(), "."));
      }
    } else if (const toml::array* list = node.as_array()) {
      for (size_t i = 0; i < list->size(); ++i)
        visit((*list)[i], list->is_array_of_tables()
                              ? concat(path.substr(0, path.size() - 1), "[", std::to_string(i), "].")
                              : path);
    } else if (node.is_string() && listed("animation control handle label", firstWord(path))) {
      renameInPaths(spanOf(node.source()), "", path.ends_with(".path."));
    }
  }

  std::string_view bytes_;
  SourceText text_;
  const toml::table& root_;
  const Changes& changes_;
  std::vector<TextEdit> edits_;
};

}  // namespace

std::optional<std::string> followingChanges(std::string_view bytes, const std::string& path, const Changes& changes) {
  try {
    const std::string renamed = SceneEditor(bytes, parseToml(bytes, path), changes).withNewNames();
    return SceneEditor(renamed, parseToml(renamed, path), changes).withTexturesInOrder();
  } catch (const Ambiguous&) {
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace sepia
