#include "harness/authored/exercise.hpp"

#include <algorithm>

#include "harness/authored/cases/checker.hpp"
#include "harness/authored/cases/traits.hpp"
#include "harness/authored/folder/keys.hpp"
#include "harness/authored/forbid.hpp"
#include "harness/authored/framing.hpp"
#include "harness/authored/rules/rule_book.hpp"
#include "harness/authored/wording.hpp"
#include "harness/process/progress.hpp"
#include "properties/common/mistakes.hpp"

namespace gabarito::authored {
namespace {

bool is_in_c(const FolderPrograms& programs) {
  return !programs.tool(programs.folder().solution).project().language.sanitize_flags.empty();
}

class SolutionOracle : public Oracle {
 public:
  explicit SolutionOracle(std::shared_ptr<const Reference> reference)
      : reference_(std::move(reference)), programs_(&reference_->programs()) {}

  tl::expected<Expected, NoAnswer> answer(const Input& input) const override {
    std::optional<Solved> solved = solve_if_legal(*programs_, own_input(input));
    if (!solved) return tl::unexpected(NoAnswer{});
    const Effort effort{static_cast<double>(solved->cpu_us) / 1e6,
                        programs_->tool(programs_->folder().solution).project().language.slowness};
    return Expected{whole_answer(solved->output), std::move(solved->output), effort};
  }
  std::chrono::microseconds cost() const override { return usual_cost(*programs_); }
  void confirm(const Case& test, bool thorough) const override {
    const process::Stage stage("solution");
    if (is_disputed(test)) return;
    const Reference::Findings& findings = reference_->findings();
    const compare::Exchange answer{test.input->spell(0), test.expected.text};
    reference_->trust().hold_solution(findings.key, answer, thorough);
    reference_->trust().hold_right_programs(findings.key, findings.probes, answer);
  }
  bool is_disputed(const Case& test) const override {
    return programs_->is_disputed(own_input(*test.input).written.text);
  }

  bool frees_all(const Case& test) const override {
    const bool is_asked = programs_->folder().leaks.has_value();
    if (!is_in_c(*programs_)) return is_asked;
    const auto frees = [&](const Specimen& probe) { return programs_->frees_all(probe.input->written.text); };
    return (is_asked || std::ranges::all_of(reference_->findings().probes, frees)) &&
           programs_->frees_all(test.input->spell(0));
  }

  std::optional<Expected> more_precise(const Case& test) const override {
    const std::optional<std::string> output =
        reference_->trust().more_precise({test.input->spell(0), test.expected.text});
    return output ? std::optional(Expected{whole_answer(*output), *output}) : std::nullopt;
  }

 private:
  std::shared_ptr<const Reference> reference_;
  const FolderPrograms* programs_;
};

class WrongPrograms : public Models {
 public:
  explicit WrongPrograms(std::shared_ptr<const FolderPrograms> programs) : programs_(std::move(programs)) {}

  std::string output(const Input& input, const Readings& /*readings*/,
                     const Mistakes& mistakes) const override {
    const std::string text = input.spell(0);
    if (mistakes.empty()) return programs_->solve(text).value_or(Solved{}).output;
    return programs_->output_of(programs_->folder().wrong.at(mistakes.front()), text)
        .value_or(std::string(properties::no_answer));
  }
  bool compose(std::size_t /*one*/, std::size_t /*other*/) const override { return false; }

 private:
  std::shared_ptr<const FolderPrograms> programs_;
};

/// The schedule's inputs, without those that need a part that is worth no points.
class RequiredInputs : public Inputs {
 public:
  RequiredInputs(std::shared_ptr<const Schedule> schedule, std::shared_ptr<const RuleBook> book)
      : schedule_(std::move(schedule)), book_(std::move(book)) {}

  InputPtr generate(std::uint64_t seed, std::size_t index, const Readings& readings) const override {
    constexpr std::uint64_t redraws = 4;
    for (std::uint64_t draw = 0; draw < redraws; ++draw) {
      InputPtr input = schedule_->generate(seed + (draw << 40), index + draw, readings);
      if (!book_->is_optional(input)) return input;
    }
    return book_->required_input(seed, index);
  }
  bool is_large(std::size_t index) const override { return schedule_->is_large(index); }
  std::vector<std::function<InputPtr()>> shrinks(const Input& input) const override {
    std::vector<std::function<InputPtr()>> steps = schedule_->shrinks(input);
    if (book_->is_optional(std::make_shared<OwnInput>(own_input(input)))) return steps;
    for (auto& step : steps) step = [this, step] { return required(step()); };
    return steps;
  }
  std::vector<InputPtr> relabelled(const Input& input) const override {
    std::vector<InputPtr> inputs = schedule_->relabelled(input);
    std::erase_if(inputs, [&](const InputPtr& other) { return book_->is_optional(other); });
    return inputs;
  }

  InputPtr decode(std::string_view text, const Readings& readings) const override {
    return required(schedule_->decode(text, readings));
  }
  InputPtr probe(std::size_t index, const Readings& readings) const override {
    const InputPtr input = required(schedule_->probe(index, readings));
    return input ? input : book_->required_input(0, index);
  }

 private:
  InputPtr required(const InputPtr& input) const { return book_->is_optional(input) ? nullptr : input; }

  std::shared_ptr<const Schedule> schedule_;
  std::shared_ptr<const RuleBook> book_;
};

Catalogue catalogue_of(const Folder& folder, const RuleBook& book, bool has_state) {
  /// A case with a few values, where there is no example.
  const std::size_t plain_case = has_state ? 26 : 16;
  Catalogue catalogue{.id = folder.id,
                      .handout_case = folder.examples.empty() ? folder.fixed.size() + plain_case : 0,
                      .has_many_answers = folder.checker || folder.terms.tolerance.is_declared() ||
                                          !folder.terms.same.empty()};
  if (folder.has_no_input) catalogue.cases = folder.tests().size() + 1;
  if (folder.from_tests == FromTests::unchanged) catalogue.cases = folder.tests().size();
  for (const RuleBook::Entry& entry : book.entries()) catalogue.rules.push_back(entry.info);
  catalogue.every_case_rule = book.id_of(every_case_name);
  catalogue.largest_rule = book.id_of(largest_name);
  catalogue.leaks = folder.leaks.value_or(Leaks::note);
  if (!folder.forbid.empty() || folder.requires_recursion) catalogue.rules.push_back({forbid_rule});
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

Exercise make_exercise(const std::shared_ptr<const FolderPrograms>& programs, const Exercise* base) {
  const Folder& folder = programs->folder();
  const auto reference = std::make_shared<const Reference>(programs, base);
  const auto schedule = std::make_shared<const Schedule>(reference);
  const auto oracle = std::make_shared<SolutionOracle>(reference);
  const auto book = std::make_shared<const RuleBook>(schedule, oracle);
  Exercise made{catalogue_of(folder, *book, programs->description() && programs->description()->has_state()),
                folder.digest,
                messages_of(folder, *book),
                schedule,
                oracle,
                make_checker(reference)};
  if (std::ranges::any_of(made.catalogue.rules, &RuleInfo::advisory))
    made.inputs = std::make_shared<RequiredInputs>(schedule, book);
  made.tests = book;
  made.folder = folder.path;
  made.contrast = [reference](const Case& test, const Answer& answer, Example& example) {
    if (!reference->programs().folder().has_calls)
      example.differences = values_apart(*reference, test, answer);
  };
  // What a built-in exercise says of an input follows its own rules, not the variation's.
  if (base == nullptr) made.traits = traits_by(programs->description());
  made.aim = [book](const std::string& rule, std::uint64_t seed, std::size_t index, const Readings&) {
    return book->aim(rule, seed, index);
  };
  if (reference->supply().mutator_for({})) {
    made.mutator_for = [reference, book](const toolchain::Project& project) -> Mutator {
      return
          [book, mutate = reference->supply().mutator_for(project)](const Input& from, std::uint64_t seed) {
            const InputPtr near = mutate(from, seed);
            return near && !book->is_optional(near) ? near : nullptr;
          };
    };
  }
  if (!folder.wrong.empty()) made.models = std::make_shared<WrongPrograms>(programs);
  if (reference->supply().form())
    made.fuzzing = {[reference](std::size_t, const Readings&) { return reference->supply().form()(); }};
  if (!folder.forbid.empty() || folder.requires_recursion)
    made.source_checks = forbidding(folder.forbid, !programs->frame().language.empty());
  made.right_programs = [programs] {
    std::vector<const toolchain::Project*> all{&programs->tool(programs->folder().solution).project()};
    for (const Script& right : programs->folder().right) all.push_back(&programs->tool(right).project());
    return all;
  };
  made.framing = make_framing(reference);
  if (folder.has_calls) made.calls = make_calls(reference);
  if (base != nullptr && base->draw)
    made.draw = [draw = base->draw](const Input& input) { return drawing_of(input, draw); };
  return made;
}

}  // namespace gabarito::authored
