#pragma once

#include <algorithm>
#include <optional>

#include "harness/export/suite.hpp"

namespace gabarito::export_ {

/// A longer case is taken only for a wrong program that needs its length.
inline constexpr std::size_t ordinary_lines = 700;

/// Indices into the wrong programs.
using Indices = std::vector<std::size_t>;

/// A case that remembers which wrong programs it catches.
class Candidate {
 public:
  Candidate(const Exercise& exercise, std::string aim, CasePtr made,
            const std::vector<WrongProgram>& wrong_programs)
      : rule(std::move(aim)),
        test(std::move(made)),
        text(test->input->spell(0)),
        lines(count_lines(text)),
        exercise_(&exercise),
        wrong_programs_(&wrong_programs),
        known_(wrong_programs.size()) {}

  bool catches(std::size_t program) const {
    std::optional<bool>& known = known_[program];
    if (!known) known = is_caught(*exercise_, (*wrong_programs_)[program], *test);
    return *known;
  }
  std::size_t count_caught(const Indices& wanted) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(wanted, [&](std::size_t one) { return catches(one); }));
  }
  bool is_long() const { return lines > ordinary_lines; }

  std::string rule;
  CasePtr test;
  std::string text;
  std::size_t lines;
  /// It stays even if other cases catch all that it does.
  bool leads_its_rule = false;

 private:
  const Exercise* exercise_;
  const std::vector<WrongProgram>* wrong_programs_;
  mutable std::vector<std::optional<bool>> known_;
};

}  // namespace gabarito::export_
