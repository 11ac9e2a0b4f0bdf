#include "core/render/scene_warnings.hpp"

#include <algorithm>

#include "essl/limits.hpp"
#include "essl/text.hpp"

namespace sepia {
namespace {

void checkChoice(const std::vector<std::string>& keywords, const Location& where, std::span<const Look* const> looks,
                 Diagnostics& report) {
  std::vector<std::string> known;
  for (const Look* look : looks) {
    if (look->broken) return;
    for (const essl::KeywordSet& set : look->family->sets) {
      known.insert(known.end(), set.keywords.begin(), set.keywords.end());
      std::set<std::string> chosen;
      std::ranges::copy_if(keywords, std::inserter(chosen, chosen.end()),
                           [&](const std::string& keyword) { return set.has(keyword); });
      if (chosen.size() < 2) continue;
      merge(report, {{where, Severity::Error, "keyword-conflict",
                      concat(quote(*chosen.begin()), " and ", quote(*chosen.rbegin()), " are in one set; keep one")}});
    }
  }
  for (const std::string& keyword : keywords) {
    if (keyword == essl::noKeyword || std::ranges::count(known, keyword) > 0) continue;
    const std::string hint = didYouMean(keyword, known);
    merge(report, {{where, Severity::Warning, "unknown-keyword",
                    concat("no shader here has the keyword ", quote(keyword),
                           hint.empty() ? "; declare it with '#pragma shader_feature " + keyword + "'" : hint)}});
  }
}

}  // namespace

void warnOfMissingStreams(const Look& look, const DeviceModel::Part& part, const MeshEntry& mesh, Diagnostics& report) {
  const auto& remapped = look.entry->material.attributes;
  for (const essl::Attribute& attribute : look.shader->reflection().attributes) {
    const bool supplied =
        part.streams[attribute.location] || remapped.contains(std::string(essl::attributeNames()[attribute.location]));
    // The library's shaders are written for any mesh.
    if (supplied || !attribute.used || attribute.where.file.starts_with('<') ||
        report.size() >= essl::limits::diagnostics)
      continue;
    const bool isColour = attribute.name.starts_with("SE_Color");
    const bool mayBeTangent = listed("SE_TexCoord1 SE_TexCoord2", attribute.name) && attribute.type->rows > 2;
    const std::string advice = mayBeTangent
                                   ? concat("give the material 'attributes = { ", attribute.name,
                                            attribute.name.ends_with('1') ? " = \"tangent\" }'" : " = \"bitangent\" }'")
                                   : "use a mesh that has it";
    const std::string name = mesh.name.empty() ? mesh.mesh.source : mesh.name;
    merge(report, {{attribute.where, Severity::Warning, "missing-stream",
                    concat(name.empty() ? "its mesh" : "the mesh " + quote(name), " has no ", quote(attribute.name),
                           ", so it reads as ", isColour ? "white" : "zero", "; ", advice)}});
  }
}

void warnOfKeywords(const World& world, const std::deque<Look>& looks, Diagnostics& report) {
  std::vector<const Look*> all;
  for (const Look& look : looks) {
    all.push_back(&look);
    checkChoice(look.entry->material.keywords, look.entry->keywordsAt, std::span(all).last(1), report);
  }
  checkChoice(world.keywords, world.keywordsAt, all, report);
}

}  // namespace sepia
