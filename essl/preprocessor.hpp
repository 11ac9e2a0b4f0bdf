#pragma once

#include <sepia/convention.hpp>

#include "essl/token.hpp"

namespace sepia::essl {

/// One stage as the parser sees it: no directives, no macros, and every token at its author's position.
struct Preprocessed {
  Sources sources;
  std::vector<Token> tokens;  ///< Ends with a TokenKind::End.
  int version = 100;
  bool allInvariant = false;  ///< #pragma STDGL invariant(all)
};

/// Reads `path`, which may also name a library file as `<sepia/name>`. Throws InputError.
Preprocessed preprocess(const std::string& path, const Defines& defines, const SourceReader& read);

}  // namespace sepia::essl
