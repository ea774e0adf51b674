#include "harness/authored/cases/constants.hpp"

#include <algorithm>

#include "harness/toolchain/code.hpp"

namespace gabarito::authored {
namespace {

constexpr std::size_t most_of_a_kind = 64;
constexpr std::size_t longest_text = 24;

void add_once(std::vector<std::string>& list, std::string item) {
  if (list.size() < most_of_a_kind && std::ranges::count(list, item) == 0) list.push_back(std::move(item));
}

/// "1e9" and "1_000" as plain digits.
std::string spelled_out(std::string digits, const std::string& exponent) {
  std::erase(digits, '_');
  for (int left = exponent.empty() ? 0 : std::stoi(exponent); left > 0; --left) {
    const std::size_t point = digits.find('.');
    if (point == std::string::npos) digits += '0';
    if (point != std::string::npos) std::swap(digits[point], digits[point + 1]);
    if (digits.ends_with('.')) digits.pop_back();
  }
  return digits;
}

}  // namespace

description::Constants constants_in(const toolchain::Project& project) {
  static const text::Pattern literal(
      R"re("((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|[A-Za-z_]\w*)re"
      R"re(|0[xX]([0-9a-fA-F]{1,15})\b|(-?)(\d[\d_]*(?:\.\d+)?)(?:[eE]\+?(\d\d?))?)re");
  description::Constants found;
  for (const std::string& path : project.code) {
    const std::string code = toolchain::code_of(project.language, project.file(path).content);
    for (const text::Match& match : literal.find_all(code)) {
      const std::string words = match.groups[0] + match.groups[1];
      if (!match.groups[2].empty())
        add_once(found.numbers, std::to_string(std::stoll(match.groups[2], nullptr, 16)));
      if (!match.groups[4].empty()) {
        const std::string number = spelled_out(match.groups[4], match.groups[5]);
        add_once(found.numbers, number);
        if (!match.groups[3].empty()) add_once(found.numbers, "-" + number);
      }
      if (words.size() == 1 && found.characters.find(words) == std::string::npos) found.characters += words;
      if (words.size() > 1 && words.size() <= longest_text &&
          words.find_first_of("\\%{") == std::string::npos)
        add_once(found.texts, words);
    }
  }
  return found;
}

}  // namespace gabarito::authored
