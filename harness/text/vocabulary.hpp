#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <string_view>
#include <unordered_map>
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
  /// `file`, which must outlive this, has comments after '#' and lines "name: word word" in plain lower case.
  /// A word after '~' may be misspelt. Each name is in `meanings`, or starts with '+' and is only a list.
  Vocabulary(std::string_view file, const std::map<std::string_view, Meaning>& meanings) {
    for (const auto range : std::views::split(file, '\n')) {
      const std::string_view line(range.begin(), range.end()), name = line.substr(0, line.find(':'));
      if (line.empty() || line.starts_with('#')) continue;
      for (const auto word : std::views::split(line.substr(name.size() + 2), ' ')) {
        lists_[name].emplace_back(word.begin() + (word.front() == '~' ? 1 : 0), word.end());
        if (name.starts_with('+')) continue;
        exact_.insert(all_.emplace_back(lists_[name].back(), meanings.at(name)));
        if (word.front() == '~') forgiving_.push_back(all_.back());
      }
    }
  }

  const std::vector<std::string_view>& list(std::string_view name) const { return lists_.at(name); }
  bool lists(std::string_view name, std::string_view word) const {
    return std::ranges::count(list(name), word) > 0;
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
  std::map<std::string_view, std::vector<std::string_view>> lists_;
  std::unordered_map<std::string_view, Meaning> exact_;
  std::vector<std::pair<std::string_view, Meaning>> all_, forgiving_;
};

}  // namespace gabarito::text
