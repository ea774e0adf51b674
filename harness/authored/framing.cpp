#include "harness/authored/framing.hpp"

#include <algorithm>

#include "harness/authored/calls/listing.hpp"
#include "harness/authored/calls/test_program.hpp"
#include "harness/authored/cases/call_checker.hpp"
#include "harness/authored/folder/fault.hpp"
#include "harness/authored/recursion.hpp"
#include "harness/judge/describe.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

class OwnFraming : public Framing {
 public:
  explicit OwnFraming(std::shared_ptr<const Reference> reference)
      : reference_(std::move(reference)), writing_(reference_->programs().frame()) {
    writing_.returns_files = true;
  }

  toolchain::Prepared prepare(const source::Submission& submission,
                              const std::vector<toolchain::Language>& languages, const std::string& wanted,
                              bool is_second_try) const override {
    return calls::prepare(frame(), submission, languages, wanted, reference_->programs().workspace(),
                          is_second_try);
  }

  toolchain::Project command_project(const source::Submission& submission,
                                     const std::vector<toolchain::Language>& languages,
                                     const std::string& command) const override {
    if (frame().interface) throw toolchain::Unclear{{"unchecked.calls-need-source"}};
    source::Submission whole = submission;
    calls::add_given(frame().given, whole);
    whole.folder = submission.folder;
    toolchain::Project project = toolchain::make_command_project(whole, languages, command);
    project.takes_parts = frame().has_arguments || frame().has_files;
    project.returns_files = frame().returns_files;
    return project;
  }

  void add_unmet_requirements(const toolchain::Project& project, Result& result) const override {
    if (reference_->programs().folder().requires_recursion) require_recursion(*reference_, project, result);
  }

 private:
  const calls::Frame& frame() const {
    return reference_->findings().writes_files ? writing_ : reference_->programs().frame();
  }

  std::shared_ptr<const Reference> reference_;
  calls::Frame writing_;
};

class OwnCalls : public Calls {
 public:
  explicit OwnCalls(std::shared_ptr<const Reference> reference)
      : reference_(std::move(reference)), interface_(*reference_->programs().interface()) {}

  void explain(const Case& test, const sandbox::Run& run, const toolchain::Project& project,
               Failure& failure) const override {
    // Our callers flush each line only of a short case, so only there does a lost line show where a run
    // stopped.
    constexpr std::size_t short_case = 2000;
    const std::string& input = own_input(*test.input).written.text;
    const std::vector<calls::Departure> all = departures_in(*reference_, test, run.out);
    const bool has_ended = failure.verdict >= Verdict::wrong_answer;
    const auto unfinished =
        std::ranges::find(all, calls::Departure::Kind::unfinished, &calls::Departure::kind);
    const calls::Departure* shown = has_ended ? calls::first_of(all)
                                    : unfinished != all.end() && input.size() < short_case ? &*unfinished
                                                                                           : nullptr;
    Example& example = *failure.example;
    example.program = program_of(input, shown);
    if (failure.verdict == Verdict::time_limit && input.size() >= short_case) tell_slowest(run.err, failure);
    if (shown == nullptr) return;
    example.remark = shown->kind != calls::Departure::Kind::unfinished
                         ? shown->remark
                         : Message{has_ended                           ? "remark.ends"
                                   : failure.verdict == Verdict::crash ? "remark.crashes"
                                                                       : "remark.hangs"};
    if (shown->remark.key == "remark.missing" || shown->remark.key == "remark.differs" ||
        shown->kind == calls::Departure::Kind::unfinished)
      std::erase_if(failure.account, [](const Message& one) {
        return one.key == "account.smallest" || one.key == "account.missing-values";
      });
    tell_exception(shown->call, run.err, project, failure);
  }

  std::optional<std::size_t> wrong_call(const Case& test, const std::string& output) const override {
    const std::vector<calls::Departure> all = departures_in(*reference_, test, output);
    return all.empty() ? std::nullopt : std::optional(calls::first_of(all)->call);
  }

  toolchain::Project test_program(toolchain::Project project,
                                  const std::vector<std::string>& cases) const override {
    return calls::test_program(interface_, std::move(project), cases);
  }

  std::string with_results(const std::string& input, const std::string& output) const override {
    return calls::with_results(interface_, input, output);
  }

  std::vector<Message> absences(const std::string& output) const override {
    std::vector<Message> told;
    for (const calls::Function& function : interface_.functions()) {
      for (const std::string absence : {"missing", "differs"}) {
        if (("\n" + output).find("\n" + function.name + ": " + absence) != std::string::npos)
          told.push_back({"calls." + absence, {{"function", function.name}, {"written", function.written}}});
      }
    }
    return told;
  }

  std::string from_typed(std::string_view typed, const std::string& file) const override try {
    return interface_.from_typed(typed);
  } catch (const calls::Misfit& misfit) {
    throw misfit_error(misfit, file);
  }

 private:
  /// Up to the call that is shown, and of a long one only its two ends.
  std::string program_of(const std::string& input, const calls::Departure* shown) const {
    constexpr std::size_t most_lines = 40;
    constexpr std::size_t widest = 400;
    calls::Script script = calls::read_script(input);
    for (std::size_t line = 0, count = 0; shown != nullptr && line < script.size(); ++line) {
      if (script[line].is_call() && count++ == shown->call) script.resize(line + 1);
    }
    interface_.fit(script);
    const bool is_python = interface_.dialect() == calls::Dialect::python;
    const bool is_of_argument = shown != nullptr && shown->remark.arguments.contains("name") &&
                                !shown->remark.arguments.at("name").empty();
    std::vector<std::string> lines;
    for (const calls::Step& step : calls::steps_of(interface_, script, is_python && is_of_argument)) {
      lines.insert(lines.end(), step.declarations.begin(), step.declarations.end());
      if (step.function != nullptr) lines.push_back(step.statement);
    }
    if (lines.size() > most_lines)
      *lines.erase(lines.begin() + most_lines / 4, lines.end() - most_lines / 2) = "…";
    for (std::string& line : lines) line = text::clip(line, widest);
    return text::join(lines, "\n") + (shown == nullptr ? "" : is_python ? "   # " : "   // ");
  }

  static void tell_slowest(const std::string& errors, Failure& failure) {
    static const text::Pattern line(R"((?m)^gabarito-time (\S+) (\d{1,9}) (\d+)$)");
    const std::vector<text::Match> told = line.find_all(errors);
    const auto most =
        std::ranges::max_element(told, {}, [](const text::Match& one) { return std::stoi(one.groups[1]); });
    if (most != told.end()) failure.account.push_back({"calls.slowest", {{"function", most->groups[0]}}});
  }

  static void tell_exception(std::size_t call, const std::string& errors, const toolchain::Project& project,
                             Failure& failure) {
    const text::Pattern line("(?m)^gabarito-raised " + std::to_string(call) + R"( (.*?):(\d{1,9}) (.*)$)");
    for (const text::Match& match :
         line.find_all(failure.example->remark->key.starts_with("remark.raises") ? errors : "")) {
      const auto file =
          std::ranges::find(project.code, process::base_name(match.groups[0]), process::base_name);
      failure.errors =
          failure.example->remark->arguments.at("actual") + ": " + text::clip(match.groups[2], 200);
      if (file == project.code.end()) continue;
      judge::point_at({*file, std::stoi(match.groups[1])}, LineEvidence::runtime, failure);
      failure.location.account.push_back({"place.shows", {{"file", *file}, {"line", match.groups[1]}}});
    }
  }

  std::shared_ptr<const Reference> reference_;
  const calls::Interface& interface_;
};

}  // namespace

std::shared_ptr<const Framing> make_framing(std::shared_ptr<const Reference> reference) {
  return std::make_shared<OwnFraming>(std::move(reference));
}

std::shared_ptr<const Calls> make_calls(std::shared_ptr<const Reference> reference) {
  return std::make_shared<OwnCalls>(std::move(reference));
}

}  // namespace gabarito::authored
