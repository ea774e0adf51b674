#include "harness/authored/kattis/kattis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include <cmath>
#include <ranges>
#include "harness/authored/folder/fault.hpp"
#include "harness/authored/folder/tool.hpp"
#include "harness/authored/kattis/checktestdata.hpp"
#include "harness/authored/kattis/jury.hpp"
#include "harness/authored/kattis/programs.hpp"
#include "harness/exercise/exercise.hpp"
#include "harness/exercise/settings.hpp"
#include "harness/exercise/vary.hpp"
#include "harness/process/progress.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"
#include "properties/description/description.hpp"

namespace gabarito::authored {
namespace kattis {
namespace {

/// A folder's examples run for every student, so the largest are left out past this.
constexpr std::size_t most_data_bytes = std::size_t{32} << 20;
constexpr std::size_t most_data_cases = 400;
/// A description fits if the validators allow one in so many of the inputs that it makes.
constexpr std::size_t tried_on_generated = 120;
constexpr std::size_t least_legal_share = 4;
/// The times that the slowest accepted submission may take, since machines differ.
constexpr double time_margin = 2;
/// What the cases that are not the package's own may take, for an accepted submission.
constexpr double seconds_for_cases = 10;
constexpr std::size_t least_new_cases = 30;

/// With a first comment, which a student reads.
Script with_sentence(Script script) {
  std::vector<std::string> lines;
  lines.reserve(Phrasebook::languages.size());
  for (const std::string_view language : Phrasebook::languages)
    lines.push_back(
        fmt::format(" {}: {}\n", language, Phrasebook(language)("kattis.sentence", {{"name", script.id}})));
  process::File& first = script.source.files.front();
  const std::string mark = project_of({}, script).language.id == "python" ? "#" : "//";
  const std::size_t start = first.content.starts_with("<?php") ? first.content.find('\n') + 1 : 0;
  first.content.insert(start, mark + text::join(lines, mark) + "\n");
  return script;
}

class Importer {
 public:
  Importer(const Package& package, const sandbox::Workspace& workspace, const Phrasebook& say)
      : package_(package), workspace_(workspace), say_(say) {}

  Imported run() {
    leave_out("unread", package_.passed_over);
    if (package_.is_scored) made_.notes.push_back({"kattis.scored"});
    choose_data();
    const Jury jury = try_jury(package_, data_, workspace_, left_out_);
    add_programs(jury);
    add_inputs(jury);
    add_tests();
    add_words(jury);
    for (const auto& [reason, names] : left_out_)
      made_.notes.push_back({"kattis.left-out." + reason, {{"names", text::join(names, ", ")}}});
    return std::move(made_);
  }

 private:
  void add(std::vector<process::File> files) { std::ranges::move(files, std::back_inserter(made_.files)); }

  void leave_out(const std::string& reason, const std::vector<std::string>& names) {
    for (const std::string& name : names) left_out_[reason].push_back(name);
  }

  void choose_data() {
    data_ = package_.data;
    const auto size = [](const ExampleFile& test) {
      return test.input.size() + test.output.value_or("").size();
    };
    std::ranges::stable_sort(data_, {}, size);
    std::size_t bytes = 0;
    std::size_t kept = 0;
    std::erase_if(data_, [&](const ExampleFile& test) {
      const bool is_past = (bytes += size(test)) > most_data_bytes || ++kept > most_data_cases;
      if (is_past) leave_out("large", {test.path});
      return is_past;
    });
    if (data_.empty()) throw wrong_call({"kattis.no-data"});
    // New inputs are checked as the secret tests are.
    checker_arguments_ = *std::ranges::max_element(data_, {}, &ExampleFile::path)->checker_arguments;
  }

  static bool is_sample(const ExampleFile& test) { return test.path.starts_with("sample-"); }

  /// The package's own checker gets each `.ans` as it is, since that need not be an output.
  void add_tests() {
    for (const ExampleFile& test : data_) {
      const std::string stem = (is_sample(test) ? "examples/" : "fixed/") + test.path;
      add({{stem + ".in", test.input}});
      if (test.output) add({{stem + (package_.output_validators.empty() ? ".out" : ".key"), *test.output}});
      if (test.checker_arguments == checker_arguments_) continue;
      std::string lines;
      for (const std::string& argument : *test.checker_arguments) lines += argument + "\n";
      add({{stem + ".args", lines}});
    }
  }

  void add_programs(const Jury& jury) {
    add(files_of(jury.checker.source, "checker"));
    add(files_of(jury.accepted.front().source, "solution"));
    made_.notes.push_back({"kattis.solution", {{"name", jury.accepted.front().path}}});
    for (const Script& script : jury.accepted | std::views::drop(1))
      add(files_of(script.source, free_name("right/" + script.id)));
    for (const Script& script : runnable(package_.rejected, left_out_))
      add(files_of(with_sentence(script).source, free_name("wrong/" + script.id)));
    // A known mistake is run on many cases to name a student's, and these would use up the limit each time.
    for (const Script& script : runnable(package_.too_slow, left_out_))
      add(files_of(script.source, free_name("slow/" + script.id)));
  }

  /// Names that differ only in their marks and capitals would give the same id.
  std::string free_name(const std::string& wanted) {
    static const text::Pattern marks(R"([^a-z0-9_/]+)");
    const std::string plain = marks.replace_all(text::lower_case(wanted), "-");
    std::string name = plain;
    for (int more = 2; !names_.insert(name).second; ++more) name = plain + "-" + std::to_string(more);
    return name;
  }

  std::optional<description::Description> fitting(const Draft& draft) const {
    const auto parsed = description::Description::parse(spec_text(draft, {"draft.from-ctd"}, say_));
    const auto reads = [&](const ExampleFile& test) { return parsed->read(test.input).has_value(); };
    return parsed && std::ranges::all_of(data_, reads) ? std::optional(*parsed) : std::nullopt;
  }

  /// A validator with its arguments, ready to run.
  struct Gate {
    Validator validator;
    std::shared_ptr<Tool> tool;

    bool allows(const std::string& input) const try {
      return accepts(
          tool->run({.stdin_text = input, .arguments = validator.arguments, .bytes = input.size()}));
    } catch (const ExerciseFault&) {
      return false;
    }
  };

  /// Under the first arguments with which they allow all the data. A group's own may suit that group alone.
  std::vector<Gate> working_validators(const std::vector<Script>& scripts) {
    std::vector<Gate> best;
    for (const ValidatorArguments& arguments : package_.input_arguments) {
      std::vector<Gate> gates;
      for (const Validator& validator : combined(scripts, arguments)) {
        Gate gate{validator, tool_of(workspace_, validator.script)};
        if (std::ranges::all_of(data_, [&](const ExampleFile& test) { return gate.allows(test.input); }))
          gates.push_back(std::move(gate));
      }
      if (gates.size() > best.size()) best = std::move(gates);
      if (best.size() == combined(scripts, arguments).size()) break;
    }
    return best;
  }

  /// Nothing if the package has no checktestdata script that a description can say.
  std::optional<std::string> translated_spec() {
    std::size_t most_lines = 1;
    for (const ExampleFile& test : data_)
      most_lines = std::max(most_lines, static_cast<std::size_t>(std::ranges::count(test.input, '\n')));
    std::optional<std::string> spec;
    for (const Script& script : package_.input_validators) {
      if (!script.path.ends_with(".ctd")) continue;
      const std::optional<Draft> draft =
          spec ? std::nullopt : draft_from_ctd(script.source.files.front().content, most_lines);
      if (draft && fitting(*draft)) {
        spec = spec_text(without_guesses(*draft), {"draft.from-ctd", {{"name", script.path}}}, say_);
      } else {
        leave_out("validator", {script.path});
      }
    }
    return spec;
  }

  static Draft without_guesses(Draft draft) {
    for (DraftLine& line : draft) line.guesses.clear();
    return draft;
  }

  /// What a draft guesses needs no teacher's word, since the validator has the last one.
  std::optional<std::string> drafted_spec(const Gate& gate) const {
    std::vector<std::string> inputs;
    inputs.reserve(data_.size());
    for (const ExampleFile& test : data_) inputs.push_back(test.input);
    const Draft draft = without_guesses(draft_from_examples(inputs));
    const std::optional<description::Description> described = fitting(draft);
    std::size_t legal = 0;
    for (std::size_t index = 0; described && index < tried_on_generated; ++index)
      legal += gate.allows(described->generate(1, index).text) ? 1U : 0U;
    if (legal * least_legal_share < tried_on_generated) return std::nullopt;
    return spec_text(draft, {"draft.under-validator", {{"count", std::to_string(data_.size())}}}, say_);
  }

  /// A folder has one validator. Of several, one serves if the others allow all that it does near the tests.
  const Gate* strictest(const std::vector<Gate>& gates) const {
    std::vector<bool> serves(gates.size(), true);
    properties::Dice dice(1);
    for (std::size_t index = 0; gates.size() > 1 && index < 4 * tried_on_generated; ++index) {
      const auto small = [&] { return data_[dice.below(data_.size() / 2 + 1)].input; };
      const std::string from = small();
      const std::string input = varied(from, small(), dice);
      std::vector<bool> allowed;
      allowed.reserve(gates.size());
      for (const Gate& gate : gates) allowed.push_back(gate.allows(input));
      for (std::size_t one = 0; one < gates.size(); ++one)
        serves[one] = serves[one] && (!allowed[one] || std::ranges::count(allowed, false) == 0);
    }
    const auto found = std::ranges::find(serves, true);
    return found == serves.end() ? nullptr : &gates[static_cast<std::size_t>(found - serves.begin())];
  }

  /// Why nothing but the package's own tests can be judged; empty if other inputs can.
  std::string obstacle(const Jury& jury) const {
    const auto is_apart = [&](const ExampleFile& test) {
      return !is_sample(test) && test.checker_arguments != checker_arguments_;
    };
    return !jury.are_answers_outputs ? "answers" : std::ranges::any_of(data_, is_apart) ? "groups" : "";
  }

  void add_inputs(const Jury& jury) {
    std::vector<Script> scripts = package_.input_validators;
    std::erase_if(scripts, [](const Script& script) { return script.path.ends_with(".ctd"); });
    const std::vector<Gate> gates = working_validators(runnable(scripts, left_out_));
    const Gate* gate = strictest(gates);
    for (const Script& script : scripts) {
      if (gate == nullptr || gate->validator.script.path.find(script.path) == std::string::npos)
        leave_out("validator", {script.path});
    }
    settings_ += fmt::format("answer-seconds = {:.3f}\n", jury.answer_seconds);
    std::optional<std::string> spec = translated_spec();
    std::string reason = obstacle(jury);
    if (reason.empty() && !spec && gate == nullptr) reason = "no-validator";
    if (!reason.empty()) {
      settings_ += "from-tests = \"unchanged\"\n";
      made_.notes.push_back({"kattis.tests-only", {{"reason_keys", "kattis.because." + reason}}});
      return;
    }
    settings_ += "disputed = \"skip\"\n";
    const auto affordable = static_cast<std::size_t>(seconds_for_cases / std::max(jury.check_seconds, 0.001));
    if (const std::size_t cases = data_.size() + std::max(affordable, least_new_cases);
        cases < default_cases) {
      settings_ += fmt::format("cases = {}\n", cases);
      made_.notes.push_back(
          {"kattis.fewer-cases",
           {{"count", std::to_string(cases)}, {"seconds", fmt::format("{:.2f}", jury.check_seconds)}}});
    }
    if (gate != nullptr) {
      add(files_of(gate->validator.script.source, "validator"));
      if (!gate->validator.arguments.empty())
        settings_ += "validator-arguments = " + quoted_list(gate->validator.arguments) + "\n";
      if (!spec) spec = drafted_spec(*gate);
    }
    if (spec) return add({{"input.spec", *spec}});
    settings_ += "from-tests = \"varied\"\n";
    made_.notes.push_back({"kattis.varied"});
  }

  void add_words(const Jury& jury) {
    std::string settings;
    std::string credits;
    for (const auto& [key, value] : package_.credits) {
      settings += "# " + key + ": " + text::printable(value) + "\n";
      credits += (credits.empty() ? "\n" : "; ") + value;
    }
    settings += "version = " + std::to_string(folder_version) + "\n";
    if (!package_.title.empty()) settings += "title = " + quoted_text(text::printable(package_.title)) + "\n";
    const double declared = package_.time_limit.value_or(1);
    const double seconds = std::max(declared, std::ceil(time_margin * jury.slowest_seconds));
    if (seconds > declared)
      made_.notes.push_back({"kattis.time-limit", {{"seconds", fmt::format("{:g}", seconds)}}});
    settings += fmt::format("time-limit = {}\n", seconds) + settings_;
    if (!jury.undefined.empty()) {
      settings += "sanitize = false\n";
      made_.notes.push_back({"kattis.unsanitized", {{"names", text::join(jury.undefined, ", ")}}});
    }
    if (!checker_arguments_.empty())
      settings += "checker-arguments = " + quoted_list(checker_arguments_) + "\n";
    if (package_.memory_mib) settings += fmt::format("memory-limit = {}\n", *package_.memory_mib);
    add({{"exercise.toml", settings}});
    if (!credits.empty()) credits += "\n";
    bool has_statement = false;
    for (const auto& [language, markdown] : package_.statements) {
      if (std::ranges::count(Phrasebook::languages, language) == 0) continue;
      add({{"statement." + language + ".md", markdown + credits}});
      has_statement = true;
    }
    if (!has_statement && !package_.statements.empty())
      add({{"statement.md", package_.statements.begin()->second + credits}});
  }

  const Package& package_;
  const sandbox::Workspace& workspace_;
  const Phrasebook& say_;
  /// The smallest first.
  std::vector<ExampleFile> data_;
  std::vector<std::string> checker_arguments_;
  /// The lines of `exercise.toml` that say where the inputs come from.
  std::string settings_;
  std::set<std::string> names_;
  LeftOut left_out_;
  Imported made_;
};

}  // namespace
}  // namespace kattis

Imported import_package(const Package& package, const sandbox::Workspace& workspace, const Phrasebook& say) {
  const process::Stage stage("drafting");
  return kattis::Importer(package, workspace, say).run();
}

}  // namespace gabarito::authored
