#include "harness/authored/exercise.hpp"

#include <algorithm>

#include "harness/authored/checker.hpp"
#include "harness/authored/forbid.hpp"
#include "harness/authored/keys.hpp"
#include "harness/authored/schedule.hpp"
#include "harness/authored/traits.hpp"
#include "harness/authored/wording.hpp"
#include "properties/common/mistakes.hpp"

namespace gabarito::authored {
namespace {

class SolutionOracle : public Oracle {
 public:
  explicit SolutionOracle(std::shared_ptr<const Study> study)
      : study_(std::move(study)), workshop_(&study_->workshop()) {}

  tl::expected<Expected, NoAnswer> answer(const Input& input) const override {
    std::optional<Solved> solved = solve_if_legal(*workshop_, own_input(input));
    if (!solved) return tl::unexpected(NoAnswer{});
    const Effort effort{static_cast<double>(solved->cpu_us) / 1e6,
                        workshop_->tool(workshop_->folder().solution).project().language.slowness};
    return Expected{whole_answer(solved->output), std::move(solved->output), effort};
  }
  std::chrono::microseconds cost() const override { return usual_cost(*workshop_); }
  void confirm(const Case& test, bool thorough) const override {
    const Study::Findings& findings = study_->findings();
    const compare::Exchange answer{test.input->spell(0), test.expected.text};
    study_->trust().hold_solution(findings.key, answer, thorough);
    study_->trust().hold_right_programs(findings.key, findings.probes, answer);
  }
  std::optional<Expected> more_precise(const Case& test) const override {
    const std::optional<std::string> output =
        study_->trust().more_precise({test.input->spell(0), test.expected.text});
    return output ? std::optional(Expected{whole_answer(*output), *output}) : std::nullopt;
  }

 private:
  std::shared_ptr<const Study> study_;
  const Workshop* workshop_;
};

class WrongPrograms : public Models {
 public:
  explicit WrongPrograms(std::shared_ptr<const Workshop> workshop) : workshop_(std::move(workshop)) {}

  std::string output(const Input& input, const Readings& /*readings*/,
                     const Mistakes& mistakes) const override {
    const std::string text = input.spell(0);
    if (mistakes.empty()) return workshop_->solve(text).value_or(Solved{}).output;
    return workshop_->output_of(workshop_->folder().wrong.at(mistakes.front()), text)
        .value_or(std::string(properties::no_answer));
  }
  bool compose(std::size_t /*one*/, std::size_t /*other*/) const override { return false; }

 private:
  std::shared_ptr<const Workshop> workshop_;
};

Catalogue catalogue_of(const Folder& folder, const Schedule& schedule) {
  constexpr int full_marks = 100;
  /// A case with a few values, where there is no example.
  constexpr std::size_t plain_case = 16;
  Catalogue catalogue{.id = folder.id,
                      .handout_case = folder.examples.empty() ? folder.fixed.size() + plain_case : 0,
                      .has_many_answers = folder.checker || folder.terms.tolerance.is_declared() ||
                                          !folder.terms.same.empty()};
  if (folder.has_no_input) catalogue.cases = folder.tests().size() + 1;
  int left = full_marks;
  for (const OwnRule& rule : folder.rules) {
    catalogue.rules.push_back({rule.id, rule.points});
    left -= rule.points;
  }
  (void)schedule;
  catalogue.rules.push_back({every_case_rule, std::max(left, 0)});
  catalogue.every_case_rule = every_case_rule;
  if (!folder.forbid.empty()) catalogue.rules.push_back({forbid_rule});
  for (const Script& wrong : folder.wrong) catalogue.mistakes.push_back({wrong.id});
  return catalogue;
}

/// Only the picture: what the built-in exercise tells of each move follows its own rules, not the
/// variation's.
Explanation drawing_of(const Input& input, const std::function<Explanation(const Input&)>& draw) {
  const InputPtr& borrowed = own_input(input).borrowed;
  Explanation blocks = borrowed ? draw(*borrowed) : Explanation();
  if (blocks.empty() || !blocks.front().grid) return {};
  return {{{"folder.drawing"}, "", blocks.front().grid}};
}

}  // namespace

Exercise make_exercise(const std::shared_ptr<const Workshop>& workshop, const Exercise* base) {
  const Folder& folder = workshop->folder();
  const auto study = std::make_shared<const Study>(workshop, base);
  const auto schedule = std::make_shared<const Schedule>(study);
  Exercise made{catalogue_of(folder, *schedule),         folder.digest,      messages_of(folder), schedule,
                std::make_shared<SolutionOracle>(study), make_checker(study)};
  made.folder = folder.path;
  made.contrast = [study](const Case& test, const Answer& answer, Example& example) {
    example.differences = values_apart(*study, test, answer);
  };
  // What a built-in exercise says of an input follows its own rules, not the variation's.
  if (base == nullptr) made.traits = traits_by(workshop->description());
  if (!folder.rules.empty()) {
    made.aim = [schedule](const std::string& rule, std::uint64_t seed, std::size_t index, const Readings&) {
      return schedule->aim(rule, seed, index);
    };
  }
  if (!folder.wrong.empty()) made.models = std::make_shared<WrongPrograms>(workshop);
  if (study->supply().form())
    made.fuzzing = {[study](std::size_t, const Readings&) { return study->supply().form()(); }};
  if (!folder.forbid.empty()) made.source_checks = forbidding(folder.forbid);
  if (base != nullptr && base->draw)
    made.draw = [draw = base->draw](const Input& input) { return drawing_of(input, draw); };
  return made;
}

}  // namespace gabarito::authored
