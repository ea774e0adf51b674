#include "harness/authored/rules/samples.hpp"

#include <algorithm>

#include "harness/authored/calls/transcript.hpp"
#include "harness/text/diff.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

constexpr std::size_t most_kinds = 8;
constexpr std::size_t most_numbers_as_kinds = 3;
constexpr std::size_t longest_kind = 60;
constexpr std::size_t longest_classed = 4000;
/// A search ends after so many draws in a row that give nothing new.
constexpr std::size_t most_misses = 48;
/// For the public tests of a kind of answer, which few draws may have.
constexpr std::size_t most_misses_of_a_kind = 240;
/// Where each draw is a new process, these are all that there are.
constexpr std::size_t slow_fixed_draws = 120;
constexpr std::size_t slow_fresh_draws = 24;
/// About what an ordinary list of numbers takes.
constexpr std::size_t least_generated_bytes = 20;

bool has_wide_number(std::string_view output) {
  constexpr std::string_view widest = "2147483647";
  return std::ranges::any_of(
      text::tokens_of(std::string(output.substr(0, longest_classed))), [&](std::string token) {
        std::erase(token, '-');
        return token.find_first_not_of("0123456789") == std::string::npos && !token.starts_with('0') &&
               std::pair(token.size(), std::string_view(token)) > std::pair(widest.size(), widest);
      });
}

bool has_no_other_edge(const description::Features& features, const Wanted& wanted, const Usual& usual) {
  return std::ranges::all_of(features.edges, [&](Edge edge) {
    // A long list cannot help repeating a value.
    return edge == wanted.edge || edge == usual.needed || usual.edges.contains(edge) ||
           (edge == Edge::equal && (wanted.edge == Edge::most || wanted.edge == Edge::several));
  });
}

bool is_of_kind(const Classed& sample, const Wanted& wanted) {
  return (wanted.function.empty() || sample.calls(wanted.function)) &&
         (!wanted.kind || sample.kind == *wanted.kind) &&
         (wanted.condition.empty() || sample.conditions.contains(wanted.condition));
}

/// An input that is far longer than an ordinary one is odd too.
std::pair<std::size_t, std::size_t> oddness(const Classed& sample) {
  constexpr std::size_t longest_ordinary = 100;
  return {sample.conditions.size(),
          sample.features.edges.size() + (sample.test->input->size() > longest_ordinary ? 1 : 0)};
}

const std::string& text_in(const Classed& sample) { return own_input(*sample.test->input).written.text; }

}  // namespace

bool Classed::calls(std::string_view function) const {
  return std::ranges::count(answer, function, authored::calls::function_in) > 0;
}

Sampler::Sampler(std::shared_ptr<const Schedule> schedule, std::shared_ptr<const Oracle> oracle)
    : schedule_(std::move(schedule)) {
  answers_.oracle = std::move(oracle);
  if (reference().programs().folder().has_calls) return;
  are_rounds_apart_ = has_rounds_apart();
  find_kinds();
  // A generator's shortest inputs are so few that a table of any seed's cases holds them.
  const auto is_long = [](const Specimen& one) { return one.input->size() >= least_generated_bytes; };
  const std::vector<Specimen>& specimens = reference().findings().survey.specimens;
  if (reference().supply().is_slow() &&
      4 * std::ranges::count_if(specimens, is_long) >= std::ssize(specimens))
    least_size_ = least_generated_bytes;
}

/// Whether moving an input's first round to its end does the same to the answer.
bool Sampler::has_rounds_apart() const {
  constexpr std::size_t tries = 12;
  const Supply& supply = reference().supply();
  std::size_t moved = 0;
  for (std::size_t index = 0; index < tries && !supply.is_slow(); ++index) {
    const OwnInputPtr input = supply.sketch({}, survey_seed, index);
    const CasePtr after = input ? answered(supply.rotated(*input)) : nullptr;
    const CasePtr before = after ? answered(input) : nullptr;
    if (!before) continue;
    std::vector<std::string> values = classify(before).answer;
    const std::vector<std::string> wanted = classify(after).answer;
    moved += values != wanted ? 1U : 0U;
    for (std::size_t step = 0; step < values.size() / 2 && values != wanted; ++step)
      std::ranges::rotate(values, values.begin() + 1);
    if (values != wanted) return false;
  }
  return 3 * moved >= tries;
}

description::Features Sampler::features_of(const OwnInput& input) const {
  return reference().supply().features(input, are_rounds_apart_);
}

void Sampler::find_kinds() {
  constexpr std::size_t single_cases_studied = 96;
  const compare::AnswerKey& key = reference().findings().key;
  std::vector<Specimen> specimens = reference().findings().survey.specimens;
  std::erase_if(specimens, [&](const Specimen& specimen) {
    return specimen.input->size() + specimen.output.size() > longest_classed ||
           (are_rounds_apart_ && features_of(*specimen.input).edges.contains(Edge::several));
  });
  for (std::size_t index = 0; index < single_cases_studied && are_rounds_apart_; ++index) {
    const OwnInputPtr input = reference().supply().sketch({.are_rounds_apart = true}, survey_seed, index);
    if (const CasePtr test = answered(input)) specimens.push_back({input, test->expected.text});
  }
  std::map<std::string, std::size_t> answers;
  for (const Specimen& specimen : specimens) ++answers[std::string(text::trim(specimen.output))];
  if (answers.size() < 2) return;
  const auto is_number = [](const auto& entry) { return text::is_number_token(entry.first); };
  const auto is_short = [](const auto& entry) { return entry.first.size() <= longest_kind; };
  is_answer_its_kind_ =
      std::ranges::all_of(answers, is_short) &&
      answers.size() <= (std::ranges::all_of(answers, is_number) ? most_numbers_as_kinds : most_kinds);
  has_kinds_ = is_answer_its_kind_ || ((are_rounds_apart_ || !key.is_list()) && !key.vocabulary().is_text());
  for (const auto& [input, output] : specimens) {
    if (kinds_.size() <= most_kinds) kinds_.insert(kind_of(input->written.text, output));
  }
  has_kinds_ = kinds_.size() > 1 && kinds_.size() <= most_kinds;
  if (has_kinds_) return;
  kinds_.clear();
  const auto& commonest =
      *std::ranges::max_element(answers, {}, [](const auto& entry) { return entry.second; });
  if (3 * commonest.second < specimens.size() || commonest.first.empty() || !is_short(commonest)) return;
  sentinel_ = commonest.first;
  kinds_ = {"", commonest.first};
}

std::string Sampler::kind_of(const std::string& input, const std::string& output) const {
  if (sentinel_) return text::trim(output) == *sentinel_ ? *sentinel_ : "";
  if (!has_kinds_ || input.size() + output.size() > longest_classed) return "";
  if (is_answer_its_kind_) return std::string(text::trim(output));
  std::vector<std::string> words;
  const compare::RightAnswer right = reference().findings().key.read_right({input, output});
  for (const compare::Value& value : right.reading.values) {
    if (value.is_known_word && std::ranges::count(words, value.text) == 0) words.push_back(value.text);
  }
  return text::join(words, " ");
}

Classed Sampler::classify(const CasePtr& test) const {
  const OwnInput& input = own_input(*test->input);
  Classed sample{test, features_of(input), reference().rules_of(input),
                 kind_of(input.written.text, test->expected.text)};
  const compare::AnswerKey& key = reference().findings().key;
  if (reference().programs().folder().has_calls || key.vocabulary().is_text() ||
      input.size() + test->expected.text.size() > longest_classed) {
    sample.answer = text::split(exact_form(test->expected.text), '\n');
  } else {
    const compare::RightAnswer right = key.read_right({input.written.text, test->expected.text});
    std::ranges::transform(right.reading.values, std::back_inserter(sample.answer), &compare::Value::text);
  }
  if (has_wide_number(test->expected.text)) sample.features.edges.insert(Edge::wide);
  return sample;
}

Samples Sampler::find(const Wanted& wanted, const Usual& usual, std::uint64_t seed, std::size_t count) const {
  const Supply& supply = reference().supply();
  description::Sketch sketch{.operations = wanted.operations, .are_rounds_apart = are_rounds_apart_};
  if (!wanted.condition.empty()) sketch.condition = reference().programs().conditions().at(wanted.condition);
  std::set<std::size_t> operations(wanted.operations.begin(), wanted.operations.end());
  // A precondition may leave one out.
  if (reference().programs().folder().has_calls) operations.clear();
  const std::size_t draws = !supply.is_slow()     ? SIZE_MAX
                            : seed == survey_seed ? slow_fixed_draws
                                                  : slow_fresh_draws;
  const std::size_t patience = wanted.kind && seed == survey_seed ? most_misses_of_a_kind : most_misses;
  Samples found;
  std::set<std::string> seen;
  for (std::size_t index = 0, misses = 0;
       found.size() < count && index < draws && (misses++ < patience || supply.is_slow()); ++index) {
    sketch.edge = wanted.edge ? wanted.edge : index % 2 == 1 ? usual.needed : std::nullopt;
    const OwnInputPtr input = supply.sketch(sketch, seed, index);
    if (!input || input->size() < least_size_ || !seen.insert(input->written.text).second) continue;
    // The solution is asked only about an input that may do.
    const description::Features features = features_of(*input);
    const bool lacks_edge =
        wanted.edge && wanted.edge != Edge::wide && !features.edges.contains(*wanted.edge);
    if (lacks_edge || !has_no_other_edge(features, wanted, usual) ||
        (!operations.empty() && features.operations != operations) ||
        (sketch.condition && !reference().rules_of(*input).contains(wanted.condition)))
      continue;
    const CasePtr test = answered(input);
    if (!test) continue;
    Classed sample = classify(test);
    const bool is_particular = wanted.kind || sketch.condition;
    if ((wanted.edge && !sample.features.edges.contains(*wanted.edge)) ||
        !has_no_other_edge(sample.features, wanted, usual) || !is_of_kind(sample, wanted) ||
        (!is_particular && usual.rare_kinds.contains(sample.kind)))
      continue;
    found.push_back(std::move(sample));
    misses = 0;
  }
  if (2 * found.size() < count && (wanted.kind || sketch.condition)) add_unusual(wanted, seed, count, found);
  return found;
}

Samples Sampler::near_misses(const std::string& kind, const Samples& others, const Usual& usual,
                             std::uint64_t seed, std::size_t count) const {
  constexpr std::size_t tries_each = 6;
  Samples found;
  for (std::size_t index = 0; index < tries_each * count && found.size() < count && !others.empty();
       ++index) {
    const OwnInputPtr input =
        reference().supply().mutate(own_input(*others[index % others.size()].test->input), seed + index);
    if (!input || !has_no_other_edge(features_of(*input), {}, usual) ||
        std::ranges::count(found, input->written.text, text_in) > 0)
      continue;
    const CasePtr test = answered(input);
    Classed sample = test ? classify(test) : Classed();
    if (test && sample.kind == kind) found.push_back(std::move(sample));
  }
  return found;
}

/// A kind of answer or a condition that ordinary inputs seldom meet gets the plainest inputs that do.
void Sampler::add_unusual(const Wanted& wanted, std::uint64_t seed, std::size_t count, Samples& found) const {
  Samples more;
  const auto add = [&](const OwnInputPtr& input) {
    const CasePtr test = input && input->size() <= longest_classed ? answered(input) : nullptr;
    Classed sample = test ? classify(test) : Classed();
    if (test && is_of_kind(sample, wanted)) more.push_back(std::move(sample));
  };
  if (wanted.kind) {
    more = found;
    for (const auto& [input, output] : reference().findings().survey.specimens) {
      if (more.size() < 4 * count && kind_of(input->written.text, output) == *wanted.kind) add(input);
    }
    const std::size_t surveyed = more.size();
    std::ranges::stable_sort(more, {}, oddness);
    for (std::size_t index = 0; index < 4 * count && surveyed > 0; ++index)
      add(reference().supply().mutate(own_input(*more[index % std::min(surveyed, count)].test->input),
                                      seed + index));
    // The survey's own are the same on every seed, so they come last.
    std::ranges::rotate(more, more.begin() + static_cast<std::ptrdiff_t>(surveyed));
  } else {
    description::Sketch sketch{.condition = reference().programs().conditions().at(wanted.condition),
                               .are_rounds_apart = are_rounds_apart_};
    // A condition is often about an edge, so each is tried.
    for (int edge = 0; edge <= static_cast<int>(Edge::several) && !reference().supply().is_slow(); ++edge) {
      sketch.edge = static_cast<Edge>(edge);
      for (std::size_t index = 0; index < count && more.size() < 4 * count; ++index) {
        const OwnInputPtr input = reference().supply().sketch(sketch, seed, index);
        if (input && reference().rules_of(*input).contains(wanted.condition)) add(input);
      }
    }
    for (std::size_t index = 0; index < 2 * count; ++index) {
      if (const CasePtr test = answered(schedule_->aim(wanted.condition, seed, index)))
        more.push_back(classify(test));
    }
  }
  std::ranges::stable_sort(more, {}, oddness);
  for (Classed& sample : more) {
    const bool is_plainest = oddness(sample) == oddness(more.front());
    if (found.size() < (is_plainest ? count : count / 3) &&
        std::ranges::count(found, text_in(sample), text_in) == 0)
      found.push_back(sample);
  }
}

}  // namespace gabarito::authored
