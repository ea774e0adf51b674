// Reads what sanitizers and runtimes print when a program dies. Memory faults are only ever recognised from
// such a report, never simulated.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/toolchain/language.hpp"

namespace gabarito::toolchain {

/// A line of the submission; no file if the report named none.
struct Spot {
  std::string file{};
  int line = 0;
  bool operator==(const Spot&) const = default;
};

struct Finding {
  /// One of `finding_kinds()`.
  std::string kind;
  /// The sanitizer's own first line, without addresses.
  std::string summary{};
  Spot spot{};
  /// The library function in which it happened, such as "fgets"; empty if in the program's own code.
  std::string via{};
  bool operator==(const Finding&) const = default;
};

const Words& finding_kinds();

/// The first report of AddressSanitizer or UndefinedBehaviorSanitizer in `errors`. Its spot is the innermost
/// frame in one of `files`.
std::optional<Finding> read_sanitizer_report(std::string_view errors, const Words& files);

/// The innermost place in one of `files` that a language's own stack trace names.
Spot read_stack_trace(std::string_view errors, const Language& language, const Words& files);

/// Blocks that one place allocated and that were never freed.
struct Leak {
  std::string address;
  std::string blocks;
  std::string bytes;
  /// Only a run that looks up lines has it.
  Spot spot{};
};

/// What harness/runtime/leaks.cpp printed. A spot is in one of `files`.
std::vector<Leak> read_leaks(std::string_view errors, const Words& files = {});

/// Without what our own code beside the program says, and that code's places in a trace.
std::string without_ours(std::string_view errors);

/// The text without what changes from run to run: addresses and process ids.
std::string without_addresses(std::string text);

}  // namespace gabarito::toolchain
