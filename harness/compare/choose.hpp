// Chooses a program's reader from what it printed on a few probes.
#pragma once

#include "harness/compare/key.hpp"

namespace gabarito::compare {

/// The solution's answer on a probe, and the program's output on it.
struct Probe {
  std::string answer;
  Exchange own;
};

/// The reader that leaves the fewest values wrong. `source` is the program's.
Reader choose_reader(const AnswerKey& key, const std::vector<Probe>& probes, std::string_view source);

}  // namespace gabarito::compare
