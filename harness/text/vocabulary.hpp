#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace gabarito::text {

/// Whether `word` is `name` with one letter lost to a '?' or two.
bool matches_with_lost_letter(std::string_view word, std::string_view name);

/// Whether `word` is `name` with one slip: a letter missing, doubled or swapped with the next. From six
/// letters on, a wrong or extra letter is a slip too; in shorter names it usually makes another word.
bool is_near_miss(std::string_view word, std::string_view name);

/// The words that a reader knows, and what each means to it.
template <typename Meaning>
class Vocabulary {
 public:
  struct Entry {
    Meaning meaning;
    /// A literal of lower-case words apart by spaces. One that starts with '~' may be misspelt.
    std::string_view words;
  };

  Vocabulary(std::initializer_list<Entry> entries) {
    for (auto [meaning, words] : entries) {
      while (!words.empty()) {
        std::string_view word = words.substr(0, words.find(' '));
        words.remove_prefix(std::min(word.size() + 1, words.size()));
        if (word.starts_with('~')) {
          word.remove_prefix(1);
          forgiving_.emplace_back(word, meaning);
        }
        exact_.emplace(word, meaning);
        all_.emplace_back(word, meaning);
      }
    }
  }

  /// The meaning of `word`, or else of the first entry that it misspells.
  std::optional<Meaning> find(std::string_view word) const {
    if (const auto found = exact_.find(word); found != exact_.end()) return found->second;
    if (word.size() < 2) return std::nullopt;
    const bool damaged = word.find('?') != std::string_view::npos;
    for (const auto& [name, meaning] : damaged ? all_ : forgiving_) {
      if (damaged ? matches_with_lost_letter(word, name) : is_near_miss(word, name)) return meaning;
    }
    return std::nullopt;
  }

 private:
  std::unordered_map<std::string_view, Meaning> exact_;
  std::vector<std::pair<std::string_view, Meaning>> all_, forgiving_;
};

}  // namespace gabarito::text
