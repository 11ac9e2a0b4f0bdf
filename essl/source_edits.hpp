#pragma once

// The edits that mend a shader's own files. They keep every other byte, so comments, encodings and line ends survive.

#include <set>

#include "essl/shader_pair.hpp"
#include "essl/source_text.hpp"

namespace sepia::essl {

/// The files that a pair read, without the library's.
std::set<std::string> filesOf(const ShaderPair& pair);

/// Renames globals in one file: in macros and in branches that are off too, but not where one of these variants shows
/// the word to be something else, such as a local or a member.
std::string renamed(const std::string& path, std::string_view bytes, const Renaming& renaming,
                    std::span<const ShaderPair* const> variants);

/// The file with its attributes in order. Nothing if they are spread over files, macros or #if branches.
std::optional<std::string> withAttributesInOrder(const SyntaxTree& vertex, const std::string& path,
                                                 std::string_view bytes);

/// Whether each name in the two stages still means the same declaration: no local has captured a renamed global.
bool bindsAlike(const SyntaxTree& before, const SyntaxTree& after);

}  // namespace sepia::essl
