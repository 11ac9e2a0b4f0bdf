#include "essl/shader_pair.hpp"

#include <algorithm>
#include <tuple>

#include "essl/checks.hpp"
#include "essl/parser.hpp"

namespace sepia::essl {
namespace {

template <class Work>
bool attempt(Diagnostics& diagnostics, const Work& work) {
  try {
    work();
    return true;
  } catch (const InputError& error) {
    merge(diagnostics, {error.diagnostic});
    return false;
  }
}

void sortByLine(Diagnostics& diagnostics) {
  std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& one) {
    return std::tie(one.where.file, one.where.line, one.where.column);
  });
}

}  // namespace

std::unique_ptr<ShaderPair> loadPair(const ShaderPaths& paths, const Defines& defines, const SourceReader& read) {
  auto pair = std::make_unique<ShaderPair>();
  const auto parse = [&](SyntaxTree& tree, Stage stage, const std::string& path, Diagnostics& found) {
    return attempt(found, [&] {
      static_cast<Preprocessed&>(tree) = preprocess(path, defines, read);
      tree.stage = stage;
      Parser(tree, found).parse();
      checkLanguage(tree, found);
    });
  };
  Diagnostics& inVertex = pair->diagnostics;
  Diagnostics inPixel;
  const bool haveVertex = parse(pair->vertex, Stage::Vertex, paths.vertex, inVertex);
  const bool havePixel = parse(pair->pixel, Stage::Pixel, paths.pixel, inPixel);
  if (haveVertex) {
    checkAttributes(pair->vertex, inVertex);
    checkUniforms(pair->vertex, havePixel ? &pair->pixel : nullptr, inVertex);
  }
  if (havePixel) checkUniforms(pair->pixel, haveVertex ? &pair->vertex : nullptr, inPixel);
  if (haveVertex && havePixel) {
    checkVaryings(pair->vertex, pair->pixel, inPixel);
    attempt(inPixel, [&] { pair->reflection = reflect(pair->vertex, pair->pixel, inPixel); });
  }
  sortByLine(inVertex);
  sortByLine(inPixel);
  merge(pair->diagnostics, inPixel);
  return pair;
}

Diagnostics check(const std::string& vertexPath, const std::string& pixelPath, const Defines& defines,
                  const SourceReader& read) {
  return loadPair({vertexPath, pixelPath}, defines, read)->diagnostics;
}

}  // namespace sepia::essl
