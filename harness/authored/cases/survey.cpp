#include "harness/authored/cases/survey.hpp"

#include <algorithm>

#include <atomic>
#include <cmath>
#include "harness/authored/folder/cache.hpp"
#include "harness/compare/numbers.hpp"
#include "harness/execute/tracer.hpp"
#include "harness/process/parallel.hpp"
#include "harness/process/progress.hpp"
#include "harness/text/strings.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::authored {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t least_surveyed = 60;
constexpr std::size_t most_surveyed = 500;
constexpr std::chrono::microseconds survey_time = 1s;
/// A solution that is slow in itself is surveyed for no longer.
constexpr std::int64_t most_survey_us = 20'000'000;
constexpr std::int64_t slowest_traced_us = 50'000;
constexpr std::size_t few_answers = 24;
constexpr std::size_t most_rarities = 32;
constexpr std::size_t longest_answer_read = 2000;
/// An answer is rare in less than a third of the inputs, and a branch in less than an eighth.
constexpr std::size_t answer_rarity = 3;
constexpr std::size_t branch_rarity = 8;

class Surveyor {
 public:
  Surveyor(const FolderPrograms& programs, const Supply& supply) : programs_(programs), supply_(supply) {
    const Tool& solution = programs.tool(programs.folder().solution);
    if (std::optional<toolchain::Project> project = execute::with_tracer(solution.project()))
      traced_.emplace(programs.workspace(), std::move(*project), solution.name(), execute::ProgramOptions{});
  }

  Survey conclude() {
    const auto affordable = static_cast<std::size_t>(survey_time / usual_cost(programs_));
    // With state, nearly every long sequence has all the kinds of answer.
    const std::size_t count = supply_.is_slow() || supply_.has_state()
                                  ? 2 * least_surveyed
                                  : std::clamp(affordable, least_surveyed, most_surveyed);
    // Where most inputs are refused, more are drawn.
    for (std::size_t drawn = 0; drawn == 0 || (drawn < 8 * count && 2 * answered_ < count); drawn += count)
      add(count, [&](std::size_t index) { return supply_.draw(survey_seed, drawn + index); });
    survey_.drawn = survey_.specimens.size();
    classify();
    // What is near a rare input is the likeliest to be rare too, or to reach something new.
    for (std::size_t round = 0; round < 3; ++round) {
      std::vector<Rarity> rare = survey_.rare_answers;
      rare.insert(rare.end(), survey_.rare_branches.begin(), survey_.rare_branches.end());
      add(rare.empty() ? 0 : count / 4, [&](std::size_t index) {
        properties::Dice dice(survey_seed + round, index);
        const OwnInputPtr from = dice.pick(rare[index % rare.size()].inputs);
        return supply_.mutate(*from, dice.next());
      });
      classify();
    }
    return std::move(survey_);
  }

 private:
  /// A word for each. None where the traced solution fails.
  std::vector<std::string> branches_of(const std::string& input) const {
    if (!traced_) return {};
    const auto trace = [&] {
      std::string words;
      try {
        const auto branches = execute::branches_in(traced_->run(on_stdin(input)).out);
        for (const auto& [step, digits] : branches.value_or(execute::Branches()).taken)
          words += std::to_string(step) + " ";
      } catch (const ExerciseFault&) {
        words.clear();
      }
      return words;
    };
    return text::split(programs_.cache().remember("trace\n" + input, trace), ' ');
  }

  void add(std::size_t count, const std::function<OwnInputPtr(std::size_t)>& make) {
    struct Answered {
      OwnInputPtr input;
      std::optional<Solved> solved;
      std::vector<std::string> branches;
      /// The first in order is thrown, which is the smallest, whichever worker met one first.
      std::exception_ptr fault;
    };
    std::vector<Answered> all(spent_us_ > most_survey_us ? 0 : count);
    process::Stage stage("answers", all.size());
    all.resize(
        process::for_each_index(all.size(), process::core_count(), [&](std::size_t index, std::size_t) {
          Answered& one = all[index];
          try {
            one.input = make(index);
            one.solved = one.input ? solve_if_legal(programs_, *one.input) : std::nullopt;
          } catch (const ExerciseFault&) {
            one.fault = std::current_exception();
          }
          if (one.solved && one.solved->cpu_us <= slowest_traced_us)
            one.branches = branches_of(one.input->written.text);
          stage.advance();
          return !one.fault && (spent_us_ += one.solved ? one.solved->cpu_us : 0) <= most_survey_us;
        }));
    for (const auto& [input, solved, branches, fault] : all) {
      if (fault) std::rethrow_exception(fault);
      answered_ += solved ? 1U : 0U;
      if (!solved || !seen_.insert(input->written.text).second) continue;
      survey_.specimens.push_back({input, solved->output});
      for (const std::string& branch : branches) branches_[branch].push_back(input);
    }
  }

  /// The rarest first, and one of those that the same inputs reach.
  std::vector<Rarity> rarest(const std::map<std::string, std::vector<OwnInputPtr>>& all,
                             std::size_t rarity) const {
    std::vector<Rarity> rare;
    std::set<std::vector<OwnInputPtr>> kept;
    for (const auto& [name, inputs] : all) {
      if (inputs.size() * rarity < survey_.specimens.size() && kept.insert(inputs).second)
        rare.push_back({name, inputs});
    }
    std::ranges::stable_sort(rare, {}, [](const Rarity& one) { return one.inputs.size(); });
    rare.resize(std::min(rare.size(), most_rarities));
    return rare;
  }

  void classify() {
    std::map<std::string_view, std::size_t> counts;
    for (const Specimen& specimen : survey_.specimens) ++counts[specimen.output];
    if (counts.empty()) return;
    survey_.commonest =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    survey_.has_few_answers = counts.size() <= few_answers;
    std::map<std::string, std::vector<OwnInputPtr>> traits;
    for (const Specimen& specimen : survey_.specimens) {
      for (const std::string& trait : survey_.traits_of(specimen.output))
        traits[trait].push_back(specimen.input);
    }
    // Where nearly each answer has a word of its own, the words are made from the input.
    if (traits.size() > 4 * few_answers)
      std::erase_if(traits, [](const auto& entry) { return entry.first.starts_with("word "); });
    survey_.rare_answers = rarest(traits, answer_rarity);
    survey_.rare_branches = rarest(branches_, branch_rarity);
  }

  const FolderPrograms& programs_;
  const Supply& supply_;
  std::optional<Tool> traced_;
  Survey survey_;
  std::set<std::string> seen_;
  std::map<std::string, std::vector<OwnInputPtr>> branches_;
  std::size_t answered_ = 0;
  std::atomic<std::int64_t> spent_us_ = 0;
};

}  // namespace

std::set<std::string> Survey::traits_of(const std::string& output) const {
  if (has_few_answers) return {"answer " + output};
  std::set<std::string> traits;
  if (output != commonest) traits.insert("unusual");
  const compare::Pieces pieces =
      compare::tokens_of(exact_form(std::string_view(output).substr(0, longest_answer_read)));
  if (pieces.empty()) traits.insert("empty");
  for (const compare::Piece& piece : pieces) {
    if (piece.is_word()) traits.insert("word " + piece.text);
    if (!piece.is_number()) continue;
    traits.insert(compare::same_number("0", piece.text) ? "zero"
                  : piece.text.starts_with('-')         ? "negative"
                                                        : "positive");
  }
  return traits;
}

std::chrono::microseconds usual_cost(const FolderPrograms& programs) {
  const auto cost_of = [&](const Script& script) -> std::chrono::microseconds {
    const toolchain::Project& project = programs.tool(script).project();
    const bool starts_slowly = project.language.startup_seconds > 0;
    if (project.can_start_warm) return starts_slowly ? 2ms : 500us;
    return starts_slowly ? 15ms : 1ms;
  };
  const Folder& folder = programs.folder();
  return std::max({cost_of(folder.solution), folder.validator ? cost_of(*folder.validator) : 0us,
                   std::chrono::microseconds(std::llround(folder.answer_seconds * 1e6))});
}

std::optional<Solved> solve_if_legal(const FolderPrograms& programs, const OwnInput& input) {
  return programs.validates(input.written.text) ? programs.solve(input.written.text) : std::nullopt;
}

Survey make_survey(const FolderPrograms& programs, const Supply& supply) {
  return Surveyor(programs, supply).conclude();
}

}  // namespace gabarito::authored
