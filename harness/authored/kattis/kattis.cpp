#include "harness/authored/kattis/kattis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "harness/authored/folder/fault.hpp"
#include "harness/authored/folder/tool.hpp"
#include "harness/authored/kattis/checktestdata.hpp"
#include "harness/authored/kattis/narrow.hpp"
#include "harness/authored/kattis/programs.hpp"
#include "harness/exercise/exercise.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"
#include "properties/description/description.hpp"

namespace gabarito::authored {
namespace kattis {
namespace {

/// A folder's examples run for every student, so the largest are left out past this.
constexpr std::size_t most_data_bytes = std::size_t{32} << 20;
constexpr std::size_t most_data_cases = 400;
constexpr std::size_t tried_on_data = 12;
constexpr std::size_t tried_on_generated = 200;
constexpr std::int64_t most_narrowing_us = 15'000'000;

bool is_python_2(const Script& script) {
  static const text::Pattern signs(
      R"((?m)\A#!.*(?:python2|pypy\b)|\b(?:raw_input|xrange)\s*\(|^\s*print\s+[^\s(=])");
  return std::ranges::any_of(script.source.files, [](const process::File& file) {
    return file.path.ends_with(".py2") || (file.path.ends_with(".py") && signs.is_in(file.content));
  });
}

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
    add_data();
    add_checker();
    add_right_programs();
    add_wrong_programs();
    choose_description();
    const std::optional<description::Description> described = fitting(draft_);
    add_validator(described);
    if (described) narrow_description(*described);
    add({{"input.spec", spec_text(draft_, heading_, say_)}});
    add_words();
    for (const auto& [reason, names] : left_out_)
      made_.notes.push_back({"kattis.left-out." + reason, {{"names", text::join(names, ", ")}}});
    return std::move(made_);
  }

 private:
  void add(std::vector<process::File> files) { std::ranges::move(files, std::back_inserter(made_.files)); }

  void leave_out(const std::string& reason, const std::vector<std::string>& names) {
    for (const std::string& name : names) left_out_[reason].push_back(name);
  }

  std::unique_ptr<Tool> tool_of(const Script& script) const {
    constexpr execute::ProgramOptions roomy{.time_limit = 10, .memory_mib = 2048};
    return std::make_unique<Tool>(workspace_, project_of({}, script), script.path, roomy);
  }

  static sandbox::Run run_on(const Tool& tool, const std::string& input) { return tool.run(on_stdin(input)); }

  static bool accepts(const sandbox::Run& run) {
    return run.ending == sandbox::Ending::exited && run.code == status_accepts;
  }

  /// Those in a language that this machine runs.
  std::vector<Script> runnable(const std::vector<Script>& scripts) {
    std::vector<Script> kept;
    for (const Script& script : scripts) {
      try {
        execute::find_tools(project_of({}, script).language);
        if (is_python_2(script)) {
          leave_out("python2", {script.path});
        } else {
          kept.push_back(script);
        }
      } catch (const Error&) {
        leave_out("language", {script.path});
      }
    }
    return kept;
  }

  /// Whether it builds, and `is_fit` holds of its run on each of the smallest inputs of the data.
  template <class IsFit>
  bool works(const Tool& tool, IsFit is_fit) const {
    try {
      for (std::size_t index = 0; index < std::min(tried_on_data, data_.size()); ++index) {
        if (!is_fit(run_on(tool, data_[index].input), data_[index])) return false;
      }
      return true;
    } catch (const ExerciseFault&) {
      return false;
    }
  }

  void add_data() {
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
    add(files_of(data_));
  }

  void add_checker() {
    Script checker = default_checker(package_.output_flags);
    if (!package_.output_validators.empty()) {
      std::vector<std::string> unfit;
      const std::vector<Script> usable = runnable(package_.output_validators);
      const std::vector<Script> programs = combined(usable, package_.output_flags, unfit);
      if (usable.size() < package_.output_validators.size() || !unfit.empty() || programs.size() != 1)
        throw wrong_call({"kattis.checker-unfit", {{"name", package_.output_validators.back().path}}});
      checker = programs.front();
    }
    checker_ = tool_of(checker);
    checker_->built();
    add(files_of(checker.source, "checker"));
  }

  bool answers_right(const sandbox::Run& run, const ExampleFile& test) const {
    if (!run.succeeded() || !test.output || run.out == *test.output) return run.succeeded();
    return accepts(checker_->run(
        {.stdin_text = run.out,
         .arguments = {"case.in", "case.ans", "feedback/"},
         .files = {{"case.in", test.input}, {"case.ans", *test.output}, {"feedback/judgemessage.txt", ""}},
         .bytes = test.input.size()}));
  }

  /// The solution is asked about every case, so one in a fast language is taken if there is any.
  void add_right_programs() {
    std::vector<Script> programs = runnable(package_.accepted);
    std::ranges::stable_sort(programs, {}, [](const Script& script) {
      const toolchain::Language language = project_of({}, script).language;
      return std::pair(language.sanitize_flags.empty(), language.startup_seconds);
    });

    for (const Script& script : programs) {
      std::unique_ptr<Tool> tool = tool_of(script);
      if (!works(*tool, [&](const auto& run, const auto& test) { return answers_right(run, test); })) {
        leave_out("fails", {script.path});
        continue;
      }
      accepted_.push_back(std::move(tool));
      if (accepted_.size() > 1) {
        add(files_of(script.source, free_name("right/" + script.id)));
      } else {
        add(files_of(script.source, "solution"));
        made_.notes.push_back({"kattis.solution", {{"name", script.path}}});
      }
    }
    if (accepted_.empty()) throw wrong_call({"kattis.no-solution"});
  }

  void add_wrong_programs() {
    for (const Script& script : runnable(package_.rejected))
      add(files_of(with_sentence(script).source, free_name("wrong/" + script.id)));
    // A known mistake is run on many cases to name a student's, and these would use up the limit each time.
    for (const Script& script : runnable(package_.too_slow))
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
    const auto parsed = description::Description::parse(spec_text(draft, heading_, say_));
    const auto reads = [&](const ExampleFile& test) { return parsed->read(test.input).has_value(); };
    return parsed && std::ranges::all_of(data_, reads) ? std::optional(*parsed) : std::nullopt;
  }

  std::vector<std::string> inputs() const {
    std::vector<std::string> all;
    all.reserve(data_.size());
    for (const ExampleFile& test : data_) all.push_back(test.input);
    return all;
  }

  void choose_description() {
    std::size_t most_lines = 1;
    for (const ExampleFile& test : data_)
      most_lines = std::max(most_lines, static_cast<std::size_t>(std::ranges::count(test.input, '\n')));
    for (const Script& script : package_.input_validators) {
      if (!script.path.ends_with(".ctd")) continue;
      const std::optional<Draft> draft = draft_from_ctd(script.source.files.front().content, most_lines);
      if (draft_.empty() && draft && fitting(*draft)) {
        draft_ = *draft;
        heading_ = {"draft.from-ctd", {{"name", script.path}}};
      } else {
        leave_out("validator", {script.path});
      }
    }
    if (!draft_.empty()) return;
    draft_ = draft_from_examples(inputs());
    heading_.arguments["count"] = std::to_string(data_.size());
  }

  Accord accord_on(const std::string& input) {
    // Starting a run costs about this much too.
    constexpr std::int64_t least_run_us = 1000;
    const auto paid_run = [&](const Tool& tool) {
      sandbox::Run run = run_on(tool, input);
      narrowing_us_ += std::max(least_run_us, run.cpu_us + run.idle_us);
      return run;
    };
    if (narrowing_us_ > most_narrowing_us) return Accord::stop;
    if (validator_ && !accepts(paid_run(*validator_))) return Accord::not_legal;
    ExampleFile test{"", input};
    for (const std::unique_ptr<Tool>& tool : accepted_) {
      const sandbox::Run run = paid_run(*tool);
      if (!answers_right(run, test)) return Accord::disagree;
      if (!test.output) test.output = run.out;
    }
    return Accord::agree;
  }

  void narrow_description(const description::Description& described) {
    const Narrowing found =
        narrow(described, inputs(), [this](const std::string& input) { return accord_on(input); });
    Draft narrower = draft_;
    narrower.insert(narrower.end(), found.conditions.begin(), found.conditions.end());
    const bool fits = fitting(narrower).has_value();
    if (fits) draft_ = std::move(narrower);
    if (!found.conditions.empty()) made_.notes.push_back({fits ? "kattis.narrowed" : "kattis.not-narrowed"});
    if (found.unexplained)
      made_.notes.push_back({"kattis.disputed", {{"input", excerpt_of(*found.unexplained)}}});
  }

  /// A folder has one validator. Of several, it gets the one that refuses most of what is generated.
  void add_validator(const std::optional<description::Description>& described) {
    std::vector<Script> scripts = package_.input_validators;
    std::erase_if(scripts, [](const Script& script) { return script.path.ends_with(".ctd"); });
    std::vector<std::string> unfit;
    const std::vector<Script> programs = combined(runnable(scripts), package_.input_flags, unfit);
    std::vector<std::pair<const Script*, std::set<std::size_t>>> refusals;
    std::map<const Script*, std::unique_ptr<Tool>> tools;
    for (const Script& script : programs) {
      const std::unique_ptr<Tool>& tool = tools[&script] = tool_of(script);
      if (!works(*tool, [](const auto& run, const auto&) { return accepts(run); })) {
        unfit.push_back(script.path);
        continue;
      }
      refusals.emplace_back(&script, std::set<std::size_t>());
      for (std::size_t index = 0; described && programs.size() > 1 && index < tried_on_generated; ++index) {
        if (!accepts(run_on(*tool, described->generate(1, index).text))) refusals.back().second.insert(index);
      }
    }
    leave_out("validator", unfit);
    if (refusals.empty()) return;
    const auto kept =
        std::ranges::max_element(refusals, {}, [](const auto& one) { return one.second.size(); });
    add(files_of(kept->first->source, "validator"));
    validator_ = std::move(tools.at(kept->first));
    for (const auto& [script, refused] : refusals) {
      if (script == kept->first) continue;
      const auto missed =
          std::ranges::count_if(refused, [&](std::size_t index) { return !kept->second.contains(index); });
      made_.notes.push_back({missed > 0 ? "kattis.second-validator-refuses" : "kattis.second-validator",
                             {{"name", script->path},
                              {"refused", std::to_string(missed)},
                              {"tried", std::to_string(tried_on_generated)}}});
    }
  }

  void add_words() {
    std::string settings;
    std::string credits;
    for (const auto& [key, value] : package_.credits) {
      settings += "# " + key + ": " + text::printable(value) + "\n";
      credits += (credits.empty() ? "\n" : "; ") + value;
    }
    settings += "version = " + std::to_string(folder_version) + "\n";
    if (!package_.title.empty()) settings += "title = " + quoted_text(text::printable(package_.title)) + "\n";
    if (package_.time_limit) settings += fmt::format("time-limit = {}\n", *package_.time_limit);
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
  std::unique_ptr<Tool> checker_;
  std::unique_ptr<Tool> validator_;
  /// The solution first.
  std::vector<std::unique_ptr<Tool>> accepted_;
  Draft draft_;
  Message heading_{"draft.from-examples"};
  std::int64_t narrowing_us_ = 0;
  std::set<std::string> names_;
  std::map<std::string, std::vector<std::string>> left_out_;
  Imported made_;
};

}  // namespace
}  // namespace kattis

Imported import_package(const Package& package, const sandbox::Workspace& workspace, const Phrasebook& say) {
  return kattis::Importer(package, workspace, say).run();
}

}  // namespace gabarito::authored
