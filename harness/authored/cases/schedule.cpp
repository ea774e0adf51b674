#include "harness/authored/cases/schedule.hpp"

#include <algorithm>

#include "harness/exercise/settings.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::authored {
namespace {

/// So many of the supply's smallest cases come before any other kind.
constexpr std::size_t first_small_cases = 8;
/// In each round, two cases are steered and one is aimed at a rule.
constexpr std::size_t round_size = 6;
constexpr std::size_t mutations_tried = 3;
constexpr std::size_t aims_tried = 4;
constexpr std::size_t most_aims = 40;

/// Three in the first hundred, for a program that gets few cases, and then few, since each is slow.
std::optional<std::size_t> largest_at(std::size_t index) {
  if (index == 48 || index == 66 || index == 84) return (index - 48) / 18;
  return index % 300 == 168 ? std::optional(3 + index / 300) : std::nullopt;
}

OwnInputPtr labelled(const OwnInput& input, const std::string& rule, const std::string& family) {
  const auto copy = std::make_shared<OwnInput>(input);
  copy->rule = rule;
  copy->family = family;
  return copy;
}

}  // namespace

InputPtr Schedule::generate(std::uint64_t seed, std::size_t index, const Readings& /*readings*/) const {
  const std::vector<OwnInputPtr>& examples = reference_->findings().examples;
  if (index < examples.size()) return examples[index];
  index -= examples.size();
  const Supply& supply = reference_->supply();
  if (index < first_small_cases) return supply.draw(seed, index);

  const std::size_t round = (index - first_small_cases) / round_size;
  const std::size_t place = (index - first_small_cases) % round_size;
  const auto& rules = reference_->programs().conditions();
  OwnInputPtr input;
  if (const std::optional<std::size_t> nth = largest_at(index)) {
    input = supply.largest(seed, *nth);
  } else if (place == 1 || place == 3) {
    // With state, a fault lies deep in a long sequence more often than near a rare answer.
    const std::size_t every = supply.has_state() ? 3 : 1;
    if (round % every == 0) input = steered(seed, 2 * (round / every) + place / 2);
  } else if (place == 5 && !rules.empty()) {
    input = aim(std::next(rules.begin(), static_cast<std::ptrdiff_t>(round % rules.size()))->first, seed,
                round / rules.size());
  }
  if (input) return input;
  // The supply's own come in their order, without gaps. A place that nothing filled gets one from further on.
  return supply.draw(seed,
                     place % 2 == 0 ? first_small_cases + 3 * round + place / 2 : default_cases + index);
}

bool Schedule::is_large(std::size_t index) const {
  const std::size_t examples = reference_->findings().examples.size();
  return index >= examples && largest_at(index - examples) && reference_->supply().can_be_large();
}

OwnInputPtr Schedule::steered(std::uint64_t seed, std::size_t turn) const {
  const Survey& survey = reference_->findings().survey;
  const bool by_answer = survey.rare_branches.empty() || (!survey.rare_answers.empty() && turn % 3 != 2);
  const std::vector<Rarity>& rarities = by_answer ? survey.rare_answers : survey.rare_branches;
  if (rarities.empty()) return nullptr;
  const std::size_t own_turn = by_answer ? turn - turn / 3 : turn / 3;
  const bool has_both = !survey.rare_answers.empty() && !survey.rare_branches.empty();
  const std::size_t nth = has_both ? own_turn : turn;
  const Rarity& rarity = rarities[nth % rarities.size()];
  properties::Dice dice(seed, (std::uint64_t{1} << 40) + turn);
  const OwnInputPtr kept = dice.pick(rarity.inputs);
  // Each is met for sure once, before its neighbours are tried.
  for (std::size_t attempt = 0; attempt < mutations_tried && nth >= rarities.size(); ++attempt) {
    const OwnInputPtr near = reference_->supply().mutate(*kept, dice.next());
    if (!near) break;
    if (!by_answer) return labelled(dice.one_in(4) ? *kept : *near, "", "rare-branch");
    const std::optional<Solved> solved = solve_if_legal(reference_->programs(), *near);
    if (solved && survey.traits_of(solved->output).contains(rarity.name))
      return labelled(*near, "", "rare-answer");
  }
  // Where only a few inputs have it, repeating them would show nothing.
  if (nth / rarities.size() >= 2 * rarity.inputs.size()) return nullptr;
  return labelled(*kept, "", by_answer ? "rare-answer" : "rare-branch");
}

OwnInputPtr Schedule::aim(const std::string& rule, std::uint64_t seed, std::size_t index) const {
  const FolderPrograms& programs = reference_->programs();
  const auto own = std::ranges::find(programs.folder().rules, rule, &OwnRule::id);
  const description::Condition& condition = programs.conditions().at(rule);
  OwnInputPtr best;
  std::size_t fewest = SIZE_MAX;
  for (std::size_t attempt = 0; fewest > 1 && attempt < (best ? aims_tried : most_aims); ++attempt) {
    const OwnInputPtr input =
        reference_->supply().aim(condition, true, seed + (attempt << 48), index + 5 * attempt);
    const std::size_t met = input ? reference_->rules_of(*input).size() : SIZE_MAX;
    if (met < fewest) std::tie(best, fewest) = std::pair(input, met);
  }
  if (!best) throw ExerciseFault({"folder.rule-never-holds", {{"where", own->where}, {"rule", rule}}});
  return labelled(*best, rule, best->family);
}

OwnInputPtr Schedule::aim_past_rules(std::uint64_t seed, std::size_t index) const {
  if (reference_->programs().conditions().empty())
    return std::dynamic_pointer_cast<const OwnInput>(generate(seed, index, {}));
  std::vector<description::Condition> conditions;
  for (const auto& [rule, condition] : reference_->programs().conditions()) conditions.push_back(condition);
  const Supply& supply = reference_->supply();
  for (std::size_t attempt = 0; attempt < most_aims; ++attempt) {
    const std::uint64_t other_seed = seed + (attempt << 48);
    // Aiming is slow where it fails, so each condition gets one try.
    const OwnInputPtr input = attempt % 2 == 1 && attempt / 2 < conditions.size()
                                  ? supply.aim(conditions[attempt / 2], false, other_seed, index)
                                  : supply.draw(other_seed, index + 3 * attempt);
    if (input && reference_->rules_of(*input).empty()) return labelled(*input, general_rule, input->family);
  }
  return nullptr;
}

std::vector<std::function<InputPtr()>> Schedule::shrinks(const Input& input) const {
  return reference_->supply().shrinks(own_input(input));
}

std::vector<InputPtr> Schedule::relabelled(const Input& input) const {
  std::vector<InputPtr> inputs;
  const description::Case& written = own_input(input).written;
  // A generator may know more of what is legal than its description says.
  if (!written.choices || reference_->programs().folder().generator) return inputs;
  for (description::Case& other : reference_->programs().description()->relabelled(written))
    inputs.push_back(as_input(std::move(other)));
  return inputs;
}

InputPtr Schedule::decode(std::string_view text, const Readings& /*readings*/) const {
  if (OwnInputPtr input = reference_->supply().read(text)) return input;
  const std::vector<OwnInputPtr>& examples = reference_->findings().examples;
  const auto found = std::ranges::find(examples, exact_form(text), [](const OwnInputPtr& example) {
    return exact_form(example->written.text);
  });
  return found == examples.end() ? nullptr : *found;
}

InputPtr Schedule::probe(std::size_t index, const Readings& /*readings*/) const {
  const std::vector<Specimen>& probes = reference_->findings().probes;
  return probes[index % probes.size()].input;
}

}  // namespace gabarito::authored
