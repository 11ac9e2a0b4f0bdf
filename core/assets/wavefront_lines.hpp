#pragma once

#include <sepia/descriptions.hpp>

#include "essl/diagnostics.hpp"

namespace sepia {

/// Walks the statements of an OBJ or MTL file: a keyword and its words, with comments and continuations dealt with.
class WavefrontLines {
 public:
  WavefrontLines(std::string_view text, std::string path);

  /// Moves to the next statement; false at the end of the file.
  bool next();

  /// In lower case.
  const std::string& keyword() const { return keyword_; }
  const std::vector<std::string_view>& words() const { return words_; }
  /// From this word to the end of the statement, for names that hold spaces.
  std::string rest(size_t word = 0) const;
  float number(size_t word) const;
  vec3 triple(size_t word) const { return {number(word), number(word + 1), number(word + 2)}; }

  Location where() const { return {path_, line_, 1}; }
  [[noreturn]] void refuse(const std::string& message) const;

 private:
  std::string_view takeLine();

  std::string_view text_;
  std::string path_;
  int line_ = 0;
  int linesTaken_ = 0;
  std::string keyword_;
  std::vector<std::string_view> words_;
};

}  // namespace sepia
