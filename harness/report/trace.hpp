#pragma once

#include "harness/data/phrasebook.hpp"
#include "harness/exercise/result.hpp"

namespace gabarito::report {

struct TraceChange {
  std::string name;
  std::string value;
};

/// A step, in printable text.
struct TraceRow {
  /// Its line, with its file where the run passes through several.
  std::string place;
  std::string code;
  /// What it read, and what came of it.
  std::string told;
  std::vector<TraceChange> changes{};
  int call = 0;
  int depth = 0;
  bool decides = false;
  bool is_lead = false;
  bool is_fork = false;
  bool follows_gap = false;
};

struct TraceView {
  std::vector<std::string> account;
  std::vector<TraceRow> rows{};
  /// Explains the marks that the deciding rows have.
  std::vector<std::string> legend{};
};

TraceView trace_view(const Trace& trace, const Phrasebook& say);

}  // namespace gabarito::report
