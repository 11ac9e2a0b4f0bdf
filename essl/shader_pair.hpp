#pragma once

#include <memory>

#include "essl/naming.hpp"
#include "essl/reflection.hpp"

namespace sepia::essl {

/// A vertex and a pixel stage, read, checked and reflected.
struct ShaderPair {
  SyntaxTree vertex;
  SyntaxTree pixel;
  Reflection reflection;
  Diagnostics diagnostics;  ///< If any is an error, the rest may be incomplete, and must not be translated.
};

/// Whatever `read` throws passes through.
std::unique_ptr<ShaderPair> loadPair(const ShaderPaths& paths, const Defines& defines, const SourceReader& read);

}  // namespace sepia::essl
