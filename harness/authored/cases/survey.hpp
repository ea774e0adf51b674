// A first look at what the solution does, the same on every seed. It finds the answers and branches that few
// inputs reach, and keeps inputs that do.
#pragma once

#include "harness/authored/cases/supply.hpp"

namespace gabarito::authored {

/// The rules' public tests are drawn with it too.
inline constexpr std::uint64_t survey_seed = 0x5EED'0000'0001;

struct Specimen {
  OwnInputPtr input;
  std::string output;
};

/// Something that few inputs bring about.
struct Rarity {
  /// One of `traits_of` an answer, or else a branch.
  std::string name;
  std::vector<OwnInputPtr> inputs;
};

struct Survey {
  /// Each input once, and none that is refused.
  std::vector<Specimen> specimens{};
  /// How many of those were drawn. The rest are mutants of them.
  std::size_t drawn = 0;
  /// The answer that most inputs have.
  std::string commonest{};
  /// Whether there are so few answers that each is a trait.
  bool has_few_answers = false;
  std::vector<Rarity> rare_answers{};
  std::vector<Rarity> rare_branches{};

  /// What kind of answer an output is: which of a few, or else its words and the signs of its numbers.
  std::set<std::string> traits_of(const std::string& output) const;
};

/// About what a run of the solution takes, by its language or by what the folder says, so that it is the same
/// on every machine.
std::chrono::microseconds usual_cost(const FolderPrograms& programs);

/// Nothing if the validator or the solution refuses the input.
std::optional<Solved> solve_if_legal(const FolderPrograms& programs, const OwnInput& input);

Survey make_survey(const FolderPrograms& programs, const Supply& supply);

}  // namespace gabarito::authored
