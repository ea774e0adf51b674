#pragma once

#include <algorithm>
#include <optional>

#include "harness/export/suite.hpp"

namespace gabarito::suite {

/// A longer case is taken only for a suspect that needs its length.
inline constexpr std::size_t ordinary_lines = 700;

/// Indices into the suspects.
using Lineup = std::vector<std::size_t>;

/// A case that remembers whom it catches.
class Candidate {
 public:
  Candidate(std::string aim, CasePtr made, const std::vector<Suspect>& suspects)
      : rule(std::move(aim)),
        input(std::move(made)),
        expected(input->expected()),
        text(input->spell(0)),
        lines(count_lines(text)),
        suspects_(&suspects),
        known_(suspects.size()) {}

  bool catches(std::size_t suspect) const {
    std::optional<bool>& known = known_[suspect];
    if (!known) known = is_caught((*suspects_)[suspect], *input, expected.text);
    return *known;
  }
  std::size_t count_caught(const Lineup& lineup) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(lineup, [&](std::size_t one) { return catches(one); }));
  }
  bool is_long() const { return lines > ordinary_lines; }

  std::string rule;
  CasePtr input;
  Expected expected;
  std::string text;
  std::size_t lines;
  /// It stays even if other cases catch all that it does.
  bool leads_its_rule = false;

 private:
  const std::vector<Suspect>* suspects_;
  mutable std::vector<std::optional<bool>> known_;
};

}  // namespace gabarito::suite
