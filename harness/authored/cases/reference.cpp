#include "harness/authored/cases/reference.hpp"

#include <algorithm>

#include "harness/authored/calls/transcript.hpp"
#include "harness/authored/folder/fault.hpp"
#include "harness/execute/streams.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

constexpr std::size_t most_probes = 24;
constexpr std::size_t longest_probe = 300;
constexpr std::size_t longest_answer_studied = 4000;
constexpr std::size_t answers_put_to_checker = 20;

/// One that the description does not allow is run as it is, since the teacher wrote it.
OwnInputPtr example_input(const FolderPrograms& programs, const Supply& supply, ExampleFile example) {
  try {
    if (programs.interface() != nullptr) example.input = programs.interface()->from_typed(example.input);
  } catch (const calls::Misfit& misfit) {
    throw ExerciseFault(misfit_error(misfit, programs.folder().path_of(example.path)).message());
  }
  OwnInputPtr read = supply.read(example.input);
  if (!read && programs.interface() != nullptr) {
    // So that it can be shrunk. Its variables are gone, which must not change its answer.
    read = supply.read(programs.interface()->as_described(example.input, *programs.description()));
    const auto answer = [&](const std::string& input) {
      return programs.solve(input).value_or(Solved{}).output;
    };
    if (read && answer(read->written.text) != answer(example.input)) read = nullptr;
  }
  const bool lacks_newline = !example.input.empty() && !example.input.ends_with('\n');
  const auto input =
      std::make_shared<OwnInput>(read ? *read : *as_input({example.input + (lacks_newline ? "\n" : "")}));
  input->family = "example";
  return input;
}

/// Each kind of answer takes its turn. Later inputs go first, since their values differ from one another.
std::vector<Specimen> probes_of(const Survey& survey) {
  std::vector<std::size_t> sizes;
  sizes.reserve(survey.specimens.size());
  for (const auto& [input, output] : survey.specimens)
    sizes.push_back(input->written.text.size() + output.size());
  std::vector<std::size_t> sorted(sizes.begin(), sizes.begin() + static_cast<std::ptrdiff_t>(survey.drawn));
  std::ranges::sort(sorted);
  const std::size_t longest = std::max(longest_probe, sorted[std::min(sorted.size() - 1, most_probes)]);
  std::map<std::set<std::string>, std::size_t> turns;
  std::vector<std::pair<std::size_t, const Specimen*>> ranked;
  for (std::size_t step = 0; step < sizes.size(); ++step) {
    const bool is_mutant = step >= survey.drawn;
    const std::size_t index = is_mutant ? step : survey.drawn - 1 - step;
    const Specimen& specimen = survey.specimens[index];
    if (sizes[index] > longest) continue;
    std::size_t& turn = turns[survey.traits_of(specimen.output)];
    // A mutant is too like its parent to show what follows the input, so it serves only for a new kind.
    if (!is_mutant || turn == 0) ranked.emplace_back(turn++, &specimen);
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  std::vector<Specimen> probes;
  for (std::size_t index = 0; index < std::min(ranked.size(), most_probes); ++index)
    probes.push_back(*ranked[index].second);
  return probes;
}

compare::AnswerKey key_of(const FolderPrograms& programs, const std::vector<Specimen>& specimens,
                          const std::vector<Specimen>& probes) {
  const Script& solution = programs.folder().solution;
  // Calls are compared one by one, and need none.
  if (programs.interface() != nullptr) return {{{"", "0\n"}}, "", {}};
  std::vector<compare::Exchange> answers = typed_probes(programs, solution, probes);
  for (const bool may_be_long : {false, true}) {
    for (const auto& [input, output] : specimens) {
      const bool is_long = input->written.text.size() + output.size() > longest_answer_studied;
      const bool is_probe = std::ranges::count(probes, input, &Specimen::input) > 0;
      if (!is_probe && (may_be_long ? is_long && answers.size() < most_probes : !is_long))
        answers.push_back({input->written.text, output});
    }
  }
  return {answers, programs.tool(solution).project().source_text(), programs.folder().terms};
}

void hold_checker_to(const FolderPrograms& programs, const Specimen& specimen) {
  const Script& checker = *programs.folder().checker;
  const Ruling ruling =
      programs.judge(checker, specimen.input->written.text, specimen.output, specimen.output);
  if (ruling.accepts) return;
  throw fault_on(programs.tool(checker).name(),
                 {"folder.rejects-solution", {{"output", excerpt_of(specimen.output)}}},
                 specimen.input->written.text);
}

void hold_solution_to(const FolderPrograms& programs, const compare::AnswerKey& key,
                      const ExampleFile& example, const Specimen& solved) {
  const Folder& folder = programs.folder();
  if (!example.output || exact_form(*example.output) == exact_form(solved.output)) return;
  const std::string& input = solved.input->written.text;
  if (is_as_good(programs, key, {input, solved.output}, *example.output)) return;
  throw fault_on(folder.path_of(example.path),
                 {"folder.example-differs",
                  {{"one", excerpt_of(*example.output)}, {"other", excerpt_of(solved.output)}}},
                 input);
}

Reference::Findings find_out(const FolderPrograms& programs, const Supply& supply, const Trust& trust) {
  const Folder& folder = programs.folder();
  const std::vector<const ExampleFile*> tests = folder.tests();
  if (folder.has_no_input && programs.tool(folder.solution).run({.stdin_text = "1 1 1\n", .bytes = 6}).out !=
                                 programs.solve("").value_or(Solved{}).output)
    throw ExerciseFault({"folder.reads-input", {{"where", folder.path_of("input.spec")}}});
  std::vector<OwnInputPtr> examples;
  std::vector<Specimen> specimens;
  for (const ExampleFile* example : tests) {
    const OwnInputPtr& input = examples.emplace_back(example_input(programs, supply, *example));
    const std::optional<Solved> solved = solve_if_legal(programs, *input);
    if (!solved) throw ExerciseFault({"folder.example-refused", {{"where", folder.path_of(example->path)}}});
    specimens.push_back({input, solved->output});
  }
  Survey survey = make_survey(programs, supply);
  if (survey.specimens.empty()) throw ExerciseFault({"folder.all-refused", {{"where", folder.path}}});
  specimens.insert(specimens.end(), survey.specimens.begin(), survey.specimens.end());
  if (std::ranges::all_of(specimens, [](const Specimen& one) { return exact_form(one.output).empty(); }))
    throw ExerciseFault({"folder.silent", {{"where", folder.path_of(folder.solution.path)}}});
  std::vector<Specimen> probes = probes_of(survey);
  compare::AnswerKey key = key_of(programs, specimens, probes);
  trust.hold_solution(key, specimens);
  for (std::size_t index = 0; folder.checker && index < std::min(specimens.size(), answers_put_to_checker);
       ++index)
    hold_checker_to(programs, specimens[index]);
  for (std::size_t index = 0; index < examples.size(); ++index)
    hold_solution_to(programs, key, *tests[index], specimens[index]);
  Reference::Findings findings{std::move(examples), std::move(survey), std::move(key), std::move(probes)};
  std::map<std::string, std::string> first_lines;
  for (Specimen& specimen : specimens) {
    findings.writes_files =
        findings.writes_files || (!folder.has_calls && !execute::take_files(specimen.output).empty());
    for (const std::string& line : text::split(folder.has_calls ? specimen.output : "", '\n')) {
      const std::string function(calls::function_in(line));
      if (first_lines.try_emplace(function, line).first->second != line) findings.varying.insert(function);
      if (line.find(" prints \"") != std::string::npos) findings.printing.insert(function);
    }
  }
  return findings;
}

}  // namespace

Reference::Reference(std::shared_ptr<const FolderPrograms> programs, const Exercise* base)
    : programs_(std::move(programs)), supply_(make_supply(*programs_, base)), trust_(*programs_) {}

const Reference::Findings& Reference::findings() const {
  const std::scoped_lock lock(mutex_);
  try {
    if (!findings_ && !fault_) findings_.emplace(find_out(*programs_, *supply_, trust_));
  } catch (const ExerciseFault& fault) {
    fault_ = fault;
  }
  if (fault_) throw ExerciseFault(*fault_);
  return *findings_;
}

std::set<std::string> Reference::rules_of(const OwnInput& input) const {
  std::set<std::string> met;
  for (const auto& [rule, condition] : programs_->conditions()) {
    if (input.written.choices && programs_->description()->holds(condition, input.written)) met.insert(rule);
  }
  return met;
}

}  // namespace gabarito::authored
