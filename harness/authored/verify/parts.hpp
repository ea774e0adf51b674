#pragma once

#include "harness/authored/verify/verify.hpp"
#include "harness/judge/run/cases.hpp"
#include "harness/syntax/tree.hpp"

namespace gabarito::authored::verifying {

using Weight = Finding::Weight;

/// What the checks of a folder share.
struct Verification {
  const FolderPrograms& programs;
  const judge::Context& context;
  /// Those that a student's program would get.
  std::vector<CasePtr> cases{};
  Findings findings{};

  const Folder& folder() const { return programs.folder(); }
  const Exercise& exercise() const { return context.exercise; }
  const Tool& solution() const { return programs.tool(folder().solution); }
  /// A file of the solution's project, as the user would name it.
  std::string path_of_source(const std::string& file) const;
  Failure& add(std::string check, Weight weight, Message sentence);
};

inline Message counted(std::string key, std::size_t count) {
  return {std::move(key), {{"count", std::to_string(count)}}};
}

/// Runs the solution under sanitizers at the description's bounds. False if it breaks down.
bool try_bounds(Verification& job);
/// The same on one input, on which it is suspected.
bool try_solution_on(Verification& job, const std::string& input);
/// The exercise itself holds the solution to the examples, before it gives any case. This tells of its
/// refusal.
void report_example(Verification& job, const ExampleFile& example, const Message& fault);
/// Whether the description allows them.
void try_examples(Verification& job);
/// The checker and the invariants on the solution's own answers, and how much those answers vary.
void try_answers(Verification& job);
/// What counts in an answer, and what may be wrong with how it is compared.
void show_values(Verification& job);
/// Whether the solution raises what looks like an accident, which students would have to raise too.
void try_exceptions(Verification& job);
/// Whether it frees all that it allocates, where students must.
void try_leaks(Verification& job);
void show_rules(Verification& job);
void try_other_programs(Verification& job);

/// Lines by file.
using SourceLines = std::map<std::string, std::set<int>>;

/// `files` is empty for a language without a parser. Returns the lines that no case reaches, and those that
/// are left `aside`.
SourceLines find_unreached(Verification& job, const std::vector<syntax::Tree>& files,
                           const SourceLines& aside);
void try_mutants(Verification& job, const std::vector<syntax::Tree>& files, const SourceLines& unreached);

/// Without the white space around it.
std::vector<CasePtr> cases_of(const Verification& job, const judge::CaseStream& stream);
std::string line_of(std::string_view source, int line);

}  // namespace gabarito::authored::verifying
