#include "harness/authored/study.hpp"

#include <algorithm>

#include "harness/authored/fault.hpp"

namespace gabarito::authored {
namespace {

constexpr std::size_t most_probes = 24;
constexpr std::size_t longest_probe = 300;
constexpr std::size_t longest_answer_studied = 4000;
constexpr std::size_t answers_put_to_checker = 20;

/// One that the description does not allow is run as it is, since the teacher wrote it.
OwnInputPtr example_input(const Supply& supply, const ExampleFile& example) {
  const OwnInputPtr read = supply.read(example.input);
  const bool lacks_newline = !example.input.empty() && !example.input.ends_with('\n');
  const auto input =
      std::make_shared<OwnInput>(read ? *read : *as_input({example.input + (lacks_newline ? "\n" : "")}));
  input->family = "example";
  return input;
}

AnswerKey key_of(const Workshop& workshop, const std::vector<Specimen>& specimens) {
  std::vector<Exchange> answers;
  for (const bool may_be_long : {false, true}) {
    for (const auto& [input, output] : specimens) {
      const bool is_long = output.size() > longest_answer_studied;
      if (may_be_long ? is_long && answers.size() < most_probes : !is_long)
        answers.push_back({input->written.text, output});
    }
  }
  const toolchain::Project& project = workshop.tool(workshop.folder().solution).project();
  std::string source;
  for (const std::string& path : project.code) source += project.file(path).content + "\n";
  return {answers, source, workshop.folder().tolerance};
}

/// Each kind of answer takes its turn. Later inputs go first, since their values differ from one another.
std::vector<OwnInputPtr> probes_of(const Survey& survey) {
  std::vector<std::size_t> sizes;
  sizes.reserve(survey.specimens.size());
  for (const auto& [input, output] : survey.specimens)
    sizes.push_back(input->written.text.size() + output.size());
  sizes.resize(survey.drawn);
  std::vector<std::size_t> sorted = sizes;
  std::ranges::sort(sorted);
  const std::size_t longest = std::max(longest_probe, sorted[std::min(sorted.size() - 1, most_probes)]);
  std::map<std::set<std::string>, std::size_t> turns;
  std::vector<std::pair<std::size_t, OwnInputPtr>> ranked;
  // A mutant is too like its parent to show what follows the input.
  for (std::size_t index = survey.drawn; index-- > 0;) {
    if (sizes[index] > longest) continue;
    const Specimen& specimen = survey.specimens[index];
    ranked.emplace_back(turns[survey.traits_of(specimen.output)]++, specimen.input);
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  std::vector<OwnInputPtr> probes;
  for (std::size_t index = 0; index < std::min(ranked.size(), most_probes); ++index)
    probes.push_back(ranked[index].second);
  return probes;
}

void hold_checker_to(const Workshop& workshop, const Specimen& specimen) {
  const Script& checker = *workshop.folder().checker;
  const Ruling ruling =
      workshop.judge(checker, specimen.input->written.text, specimen.output, specimen.output);
  if (ruling.accepts) return;
  throw fault_on(workshop.tool(checker).name(),
                 {"folder.rejects-solution", {{"output", excerpt_of(specimen.output)}}},
                 specimen.input->written.text);
}

void hold_solution_to(const Workshop& workshop, const AnswerKey& key, const ExampleFile& example,
                      const Specimen& solved) {
  const Folder& folder = workshop.folder();
  if (!example.output || exact_form(*example.output) == exact_form(solved.output)) return;
  const std::string& input = solved.input->written.text;
  if (folder.checker ? workshop.judge(*folder.checker, input, solved.output, *example.output).accepts
                     : key.is_near(solved.output, *example.output))
    return;
  throw fault_on(folder.path_of(example.path),
                 {"folder.example-differs",
                  {{"one", excerpt_of(*example.output)}, {"other", excerpt_of(solved.output)}}},
                 input);
}

Study::Findings find_out(const Workshop& workshop, const Supply& supply) {
  const Folder& folder = workshop.folder();
  std::vector<OwnInputPtr> examples;
  std::vector<Specimen> specimens;
  for (const ExampleFile& example : folder.examples) {
    const OwnInputPtr& input = examples.emplace_back(example_input(supply, example));
    const std::optional<Solved> solved = solve_if_legal(workshop, *input);
    if (!solved) throw ExerciseFault({"folder.example-refused", {{"where", folder.path_of(example.path)}}});
    specimens.push_back({input, solved->output});
  }
  Survey survey = make_survey(workshop, supply);
  if (survey.specimens.empty()) throw ExerciseFault({"folder.all-refused", {{"where", folder.path}}});
  specimens.insert(specimens.end(), survey.specimens.begin(), survey.specimens.end());
  if (std::ranges::all_of(specimens, [](const Specimen& one) { return exact_form(one.output).empty(); }))
    throw ExerciseFault({"folder.silent", {{"where", folder.path_of(folder.solution.path)}}});
  AnswerKey key = key_of(workshop, specimens);
  for (std::size_t index = 0; folder.checker && index < std::min(specimens.size(), answers_put_to_checker);
       ++index)
    hold_checker_to(workshop, specimens[index]);
  for (std::size_t index = 0; index < examples.size(); ++index)
    hold_solution_to(workshop, key, folder.examples[index], specimens[index]);
  std::vector<OwnInputPtr> probes = probes_of(survey);
  return {std::move(examples), std::move(survey), std::move(key), std::move(probes)};
}

}  // namespace

Study::Study(std::shared_ptr<const Workshop> workshop, const Exercise* base)
    : workshop_(std::move(workshop)), supply_(make_supply(*workshop_, base)) {}

const Study::Findings& Study::findings() const {
  const std::scoped_lock lock(mutex_);
  try {
    if (!findings_ && !fault_) findings_.emplace(find_out(*workshop_, *supply_));
  } catch (const ExerciseFault& fault) {
    fault_ = fault;
  }
  if (fault_) throw ExerciseFault(*fault_);
  return *findings_;
}

std::set<std::string> Study::rules_of(const OwnInput& input) const {
  std::set<std::string> met;
  const std::vector<OwnRule>& rules = workshop_->folder().rules;
  for (std::size_t index = 0; index < rules.size() && input.written.choices; ++index) {
    if (workshop_->description()->holds(workshop_->conditions()[index], input.written))
      met.insert(rules[index].id);
  }
  return met;
}

}  // namespace gabarito::authored
