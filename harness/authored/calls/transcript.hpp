// An answer to calls, a line for each, and how two such answers differ.
#pragma once

#include <optional>
#include <set>

#include "harness/authored/calls/interface.hpp"
#include "harness/compare/terms.hpp"

namespace gabarito::authored::calls {

/// What one call showed.
struct Record {
  std::string function{};
  std::optional<Term> result{};
  /// Each has the name of its parameter as its label.
  std::vector<Term> changed{};
  std::string printed{};
  /// The type of its exception, and then those from which that derives.
  std::vector<std::string> raised{};
  /// "missing", "differs" or "skipped", if it was not made.
  std::string absence{};
};

Record read_record(std::string_view line);
/// In the words of the student's language.
Term localised(Term term, const Interface& interface);
/// The function that a line is about.
std::string_view function_in(std::string_view line);

/// How much an answer shows a reader: the number of its different lines.
std::size_t variety_of(std::string_view answer);

/// What is wrong with one call.
struct Departure {
  /// The gravest come first. `spacing` is a right text with other white space, and `stray` is text from a
  /// function that never prints.
  enum class Kind : std::uint8_t { unfinished, wrong, stray, spacing };

  std::size_t call = 0;
  std::string function{};
  Kind kind = Kind::wrong;
  /// For a comment beside the call.
  Message remark{};
};

struct Leeway {
  compare::Tolerance tolerance{};
  /// The functions that print in some case. Without them, any may.
  const std::set<std::string>* printing = nullptr;
};

/// In the order of the calls.
std::vector<Departure> departures(const Interface& interface, const Leeway& leeway, std::string_view input,
                                  std::string_view expected, std::string_view output);
/// The first of the gravest kind; null if there is none. A call that did not end counts as a wrong one.
const Departure* first_of(const std::vector<Departure>& all);

}  // namespace gabarito::authored::calls
