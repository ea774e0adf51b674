#pragma once

#include "harness/authored/verify.hpp"
#include "harness/source/tokens.hpp"

namespace gabarito::authored::verifying {

using Weight = Finding::Weight;

/// What the checks of a folder share.
struct Bench {
  const Workshop& workshop;
  const pipeline::Context& context;
  /// Those that a student's program would get.
  std::vector<CasePtr> cases{};
  Findings findings{};

  const Folder& folder() const { return workshop.folder(); }
  const Exercise& exercise() const { return context.exercise; }
  const Tool& solution() const { return workshop.tool(folder().solution); }
  /// A file of the solution's project, as the user would name it.
  std::string path_of_source(const std::string& file) const;
  Failure& add(std::string check, Weight weight, Message sentence);
};

inline Message counted(std::string key, std::size_t count) {
  return {std::move(key), {{"count", std::to_string(count)}}};
}

inline execute::Feed feed_of(const std::string& input) {
  return {.stdin_text = input, .bytes = input.size()};
}

/// Runs the solution under sanitizers at the description's bounds. False if it breaks down.
bool try_bounds(Bench& bench);
/// The same on one input, on which it is suspected.
bool try_solution_on(Bench& bench, const std::string& input);
/// The exercise itself holds the solution to the examples, before it gives any case. This tells of its
/// refusal.
void report_example(Bench& bench, const ExampleFile& example, const Message& fault);
/// Whether the description allows them.
void try_examples(Bench& bench);
/// The checker and the invariants on the solution's own answers, and how much those answers vary.
void try_answers(Bench& bench);
/// What counts in an answer, and what may be wrong with how it is compared.
void show_values(Bench& bench);
void show_rules(Bench& bench);
void try_other_programs(Bench& bench);

/// Lines by file.
using SourceLines = std::map<std::string, std::set<int>>;

/// Returns the lines that no case reaches.
SourceLines find_unreached(Bench& bench, const std::vector<source::LexedFile>& files);
void try_mutants(Bench& bench, const std::vector<source::LexedFile>& files, const SourceLines& unreached);

/// Without the white space around it.
std::string line_of(std::string_view source, int line);

}  // namespace gabarito::authored::verifying
