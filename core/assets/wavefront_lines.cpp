#include "core/assets/wavefront_lines.hpp"

#include <algorithm>
#include <cmath>

#include "essl/text.hpp"

namespace sepia {

WavefrontLines::WavefrontLines(std::string_view text, std::string path)
    : text_(withoutBom(text)), path_(std::move(path)) {
  refuseUtf16(text, path_, "mesh");
}

std::string_view WavefrontLines::takeLine() {
  const auto length =
      static_cast<size_t>(std::ranges::find_if(text_, [](char c) { return c == '\n' || c == '\r'; }) - text_.begin());
  const std::string_view line = text_.substr(0, length);
  text_.remove_prefix(std::min(text_.size(), length + (text_.substr(length).starts_with("\r\n") ? 2 : 1)));
  ++linesTaken_;
  return line;
}

bool WavefrontLines::next() {
  words_.clear();
  for (bool continued = false; !text_.empty() && (continued || words_.empty());) {
    if (words_.empty()) line_ = linesTaken_ + 1;
    std::string_view line = trim(takeLine());
    continued = false;
    while (!line.empty() && line.front() != '#') {
      std::string_view word = line.substr(0, line.find_first_of(" \t"));
      line = trim(line.substr(word.size()));
      continued = line.empty() && word.ends_with('\\');
      if (continued) word.remove_suffix(1);
      // A '#' inside a word belongs to a name, but ends a number.
      if (const size_t mark = word.find('#');
          mark != std::string_view::npos && !words_.empty() && words_[0].size() <= 2) {
        word = word.substr(0, mark);
        line = {};
      }
      if (!word.empty()) words_.push_back(word);
    }
  }
  if (words_.empty()) return false;
  keyword_ = lowerCase(words_.front());
  words_.erase(words_.begin());
  return true;
}

std::string WavefrontLines::rest(size_t word) const {
  if (word >= words_.size()) return {};
  return {&words_[word].front(), &words_.back().back() + 1};
}

float WavefrontLines::number(size_t word) const {
  if (word >= words_.size())
    refuse(concat(quote(keyword_), " needs more than ", std::to_string(words_.size()), " numbers"));
  const std::optional<double> value = parseNumber(words_[word]);
  if (value && std::isfinite(static_cast<float>(*value))) return static_cast<float>(*value);
  const bool comma = words_[word].find(',') != std::string_view::npos;
  refuse(concat(quote(words_[word].substr(0, 40)), " is not a number",
                comma ? "; write a decimal point, not a comma" : ""));
}

void WavefrontLines::refuse(const std::string& message) const { throw InputError(where(), "mesh", message); }

}  // namespace sepia
