#pragma once

#include "essl/syntax_tree.hpp"

namespace sepia::essl {

/// Adds diagnostics about one stage, up to the limit.
class Reporter {
 public:
  Reporter(const SyntaxTree& tree, Diagnostics& diagnostics) : tree_(tree), diagnostics_(diagnostics) {}

  void error(TokenId token, const char* code, const std::string& message) {
    add(token, Severity::Error, code, message);
  }
  void warn(TokenId token, const char* code, const std::string& message) {
    add(token, Severity::Warning, code, message);
  }

 private:
  void add(TokenId token, Severity severity, const char* code, const std::string& message);

  const SyntaxTree& tree_;
  Diagnostics& diagnostics_;
};

/// Mistakes in the language itself, so that every driver's users are told in the same words.
void checkLanguage(const SyntaxTree& tree, Diagnostics& diagnostics);

/// Names and order of the vertex inputs.
void checkAttributes(const SyntaxTree& vertex, Diagnostics& diagnostics);

/// Names and types of one stage's uniforms. `other` is null if the other stage could not be read.
void checkUniforms(const SyntaxTree& tree, const SyntaxTree* other, Diagnostics& diagnostics);

void checkVaryings(const SyntaxTree& vertex, const SyntaxTree& pixel, Diagnostics& diagnostics);

}  // namespace sepia::essl
