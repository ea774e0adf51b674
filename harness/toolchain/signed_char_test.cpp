#include <gtest/gtest.h>

#include <algorithm>

#include "harness/process/child.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::toolchain {
namespace {

/// Whether the flags of `command` leave `char` unsigned on a machine where it is so by default, such as
/// arm64.
bool leaves_char_unsigned(const process::Command& command) {
  process::Command words{"/usr/bin/env", command.front(), "-funsigned-char", "-dM", "-E", "-xc", "/dev/null"};
  for (const std::string& word : command) {
    if (word.starts_with("-f")) words.push_back(word);
  }
  const process::Captured macros = process::capture(words);
  EXPECT_EQ(macros.status, 0) << macros.err;
  return macros.out.find("__CHAR_UNSIGNED__") != std::string::npos;
}

TEST(Languages, CharIsSignedInCAndCppOnEveryMachine) {
  const std::vector<Language> languages = load_languages();
  const Language& c = *std::ranges::find(languages, "c", &Language::id);
  const Language& cpp = *std::ranges::find(languages, "cpp", &Language::id);
  EXPECT_TRUE(leaves_char_unsigned({"gcc"}));
  EXPECT_FALSE(leaves_char_unsigned(c.build.at(0)));
  EXPECT_FALSE(leaves_char_unsigned(cpp.build.at(0)));
  EXPECT_FALSE(leaves_char_unsigned(cpp.precompile));
}

}  // namespace
}  // namespace gabarito::toolchain
