// One job of the driver: its orders, and what it printed. runtime/fuzz/protocol.hpp has the layout.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/runtime/fuzz/protocol.hpp"
#include "properties/common/form.hpp"

namespace gabarito::search {

namespace fuzz = runtime::fuzz;

struct RoundOrders {
  fuzz::Plan plan{};
  /// The program's stdin, where that is not the input.
  std::string typed{};
  std::vector<std::string> files{};
  std::vector<std::uint32_t> known_sites{};
  properties::Form form{};
  std::vector<std::string> inputs{};
};

std::string write_orders(const RoundOrders& orders);

/// A run of the instrumented program.
struct FuzzRun {
  fuzz::Report report{};
  std::string input{};
  std::string text{};
  std::string output{};
  std::vector<std::uint32_t> new_branches{};

  bool exited() const { return report.ending == fuzz::Ending::exited; }
};

/// Those that are whole. The bytes come from inside the sandbox, and may be anything.
std::vector<FuzzRun> read_runs(std::string_view printed);

}  // namespace gabarito::search
