#pragma once

#include <vector>

#include "harness/judge/run/cases.hpp"
#include "harness/score/score.hpp"

namespace gabarito::judge {

/// What running a program showed.
struct Examination {
  /// Those under which it was judged.
  Readings readings;
  std::size_t cases_run = 0;
  std::optional<std::size_t> first_failing{};
  std::vector<Fault> faults{};
  score::Evidence evidence{};
  /// An exit status other than 0 that came with a whole answer.
  std::int64_t odd_status = 0;
  /// The known mistakes that account for every wrong answer, if there are such.
  std::optional<Mistakes> explanation{};
  /// For the teacher, if it passes the public cases and was scored on others.
  std::optional<Message> unforeseen{};
  /// The proofs or tests, and the cases, as they went. Only those that failed hold their output.
  std::vector<Trial> proofs{};
  std::vector<Trial> cases{};
  /// By the address that allocated them, right cases that left blocks unfreed: the first few.
  std::map<std::string, std::vector<CasePtr>> leaking{};
};

}  // namespace gabarito::judge
