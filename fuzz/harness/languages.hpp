#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "fuzz/common/choices.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::fuzz {

/// One of the built-in languages. A to K pick C, C++, Python, Java, JavaScript, Go, Rust, PHP, Pascal,
/// TypeScript and C#.
inline const toolchain::Language& choose_language(Choices& choices) {
  static constexpr std::array<std::string_view, 11> ids{
      "cpp", "python", "java", "javascript", "go", "rust", "php", "pascal", "typescript", "csharp", "c"};
  static const std::vector<toolchain::Language> languages = toolchain::load_languages();
  return *std::ranges::find(languages, choices.pick(ids), &toolchain::Language::id);
}

}  // namespace gabarito::fuzz
