// Tests an exercise itself, before any student is judged by it.
#pragma once

#include "harness/authored/folder/programs.hpp"
#include "harness/judge/run/subject.hpp"
#include "harness/report/page.hpp"

namespace gabarito::authored {

struct Finding {
  /// Only a fault makes the exercise unfit.
  enum class Weight : std::uint8_t { passed, warning, fault };

  /// Such as "examples" or "mutants".
  std::string check;
  Weight weight = Weight::passed;
  Message sentence{};
  /// Further sentences, a case and a line, as far as they apply.
  Failure detail{};
};
using Findings = std::vector<Finding>;

bool is_fit(const Findings& findings);

/// A teacher's folder. After a fault of its solution, the checks that need answers are left out.
Findings verify_folder(const FolderPrograms& programs, const judge::Context& context);

/// Only whether its solution, `right/`, `wrong/` and `slow/` get the verdicts that they should.
Findings verify_programs(const FolderPrograms& programs, const judge::Context& context);

/// Holds a built-in exercise to its invariants, and tells what the cases covered.
Findings verify_built_in(const Exercise& exercise, const Settings& settings);

/// The start of an input or an output, under the message `label` if that is not empty.
void write_excerpt(report::Page& page, std::size_t indent, const std::string& label, std::string_view bytes);

std::string findings_text(const Findings& findings, const Exercise& exercise, const Phrasebook& say,
                          bool colour);
std::string findings_json(const Findings& findings, const Exercise& exercise, std::uint64_t seed,
                          const Phrasebook& say);

}  // namespace gabarito::authored
