#include "harness/text/vocabulary.hpp"

namespace gabarito::text {

bool matches_with_lost_letter(std::string_view word, std::string_view name) {
  for (const char letter : name) {
    if (word.empty() || (word.front() != letter && word.front() != '?')) return false;
    // Two '?' are two letters only if the name has room for both, as in "...ção".
    word.remove_prefix(word.starts_with("??") && word.size() > name.size() ? 2 : 1);
    name.remove_prefix(1);
  }
  return word.empty();
}

bool is_near_miss(std::string_view word, std::string_view name) {
  if (word.size() + 1 < name.size() || word.size() > name.size() + 1) return false;
  const auto at = static_cast<std::size_t>(
      std::mismatch(word.begin(), word.end(), name.begin(), name.end()).first - word.begin());
  const bool long_name = name.size() >= 6;
  if (word.size() < name.size()) return word.substr(at) == name.substr(at + 1);
  if (word.size() > name.size()) {
    return word.substr(at + 1) == name.substr(at) && (long_name || (at > 0 && word[at] == word[at - 1]));
  }
  if (at == word.size()) return true;
  if (word.substr(at + 1) == name.substr(at + 1)) return long_name;
  return word[at] == name[at + 1] && word[at + 1] == name[at] && word.substr(at + 2) == name.substr(at + 2);
}

}  // namespace gabarito::text
