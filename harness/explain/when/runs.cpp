#include "harness/explain/when/runs.hpp"

#include <algorithm>

#include "harness/judge/rules/models.hpp"
#include "harness/text/diff.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::when {
namespace {

constexpr std::size_t most_costly_runs = 5;
constexpr std::uint64_t fresh_seed_offset = 0x5eed'0001;
/// It is coprime to the number of default cases, so that small and large ones take turns.
constexpr std::size_t fresh_stride = 383;
constexpr std::size_t short_input = 2000;
constexpr std::size_t most_neighbours = 80;
constexpr std::size_t least_neighbours = 12;
constexpr std::size_t bytes_of_neighbours = 60'000;
constexpr std::size_t most_rewritten = 4;

std::size_t hash_of(const Input& input) { return std::hash<std::string>()(input.spell(0)); }

/// Up to `most` indices below `count`, evenly spread.
std::vector<std::size_t> spread(std::size_t count, std::size_t most) {
  std::vector<std::size_t> indices(std::min(count, most));
  for (std::size_t index = 0; index < indices.size(); ++index)
    indices[index] = index * count / indices.size();
  return indices;
}

text::Tokens edits_of_number(const std::string& token) {
  constexpr std::size_t most_digits = 17;
  const std::size_t point = std::min(token.find('.'), token.size());
  const std::string negated = token[0] == '-' ? token.substr(1) : "-" + token;
  if (point > most_digits) return {negated, token.substr(0, point - 1), token + "0"};
  const long long whole = std::stoll(token.substr(0, point));
  return {std::to_string(whole + 1) + token.substr(point), std::to_string(whole - 1) + token.substr(point),
          negated};
}

text::Tokens edits_of(const std::string& token) {
  if (text::is_number_token(token)) return edits_of_number(token);
  const auto unlike = [](char letter) { return std::string(letter == 'a' ? "b" : "a"); };
  if (static_cast<signed char>(token.front() | token.back()) < 0) return {"a", ""};
  const std::string stem = token.substr(0, token.size() - 1);
  return {stem + unlike(token.back()), unlike(token.front()) + token.substr(1), stem, token + "a"};
}

std::string with_token(text::Tokens tokens, std::size_t index, std::string token) {
  tokens[index] = std::move(token);
  return text::join(tokens, "");
}

}  // namespace

Runs::Runs(Subject& subject, const Examination& examination, const Fault& fault, Scope scope,
           std::size_t budget)
    : subject_(subject),
      readings_(examination.readings),
      fault_(fault),
      scope_(scope),
      left_(budget),
      costly_left_(subject.is_hard_to_hurry() ? 1 : most_costly_runs) {
  add(fault.trial);
  for (const std::vector<Trial>* trials : {&examination.cases, &examination.proofs}) {
    for (const Trial& trial : *trials) {
      // What an ordinary build passes may still fail under the sanitizers.
      if (find(*trial.test->input) == nullptr && (!fault.sanitized || sign_of(trial) == Sign::fails))
        add(trial);
    }
  }
}

Sign Runs::sign_of(const Trial& trial) const {
  if (scope_ == Scope::form) {
    if (trial.verdict < Verdict::wrong_format) return Sign::unclear;
    return trial.verdict == Verdict::accepted ? Sign::passes : Sign::fails;
  }
  if (scope_ == Scope::memory) {
    if (trial.is_costly()) return Sign::unclear;
    return trial.verdict == Verdict::crash ? Sign::fails : Sign::passes;
  }
  if (trial.has_right_values()) return Sign::passes;
  const bool is_own =
      scope_ == Scope::program ||
      judge::foretold(exercise(), *trial.test, readings_, {*fault_.mistake}) != trial.test->expected.answer;
  return is_own ? Sign::fails : Sign::unclear;
}

const Seen* Runs::add(const Trial& trial) {
  const Sign sign = sign_of(trial);
  seen_.push_back({trial.test, sign, sign == Sign::passes && trial.has_right_values()});
  return by_text_[hash_of(*trial.test->input)] = &seen_.back();
}

const Seen* Runs::find(const Input& input) const {
  const auto found = by_text_.find(hash_of(input));
  return found == by_text_.end() ? nullptr : found->second;
}

const Seen* Runs::run(const InputPtr& input) {
  if (const Seen* known = find(*input)) return known;
  if (is_spent()) return nullptr;
  --left_;
  const CasePtr test = exercise().answered(input);
  if (!test) return nullptr;
  const Trial trial = subject_.run(test, {.sanitized = fault_.sanitized, .hurried = true});
  if (trial.is_costly()) --costly_left_;
  return add(trial);
}

Sign Runs::run_in_place_of(const CasePtr& test, std::string text) {
  if (is_spent()) return Sign::unclear;
  --left_;
  const Trial trial = trial_of(subject_, test, subject_.run_text(std::move(text), {.hurried = true}));
  if (trial.is_costly()) --costly_left_;
  return sign_of(trial);
}

bool Runs::source_holds(std::string_view decimal) const {
  decimal = decimal.substr(0, decimal.find_last_not_of('0') + 1);
  if (decimal.starts_with('-')) decimal.remove_prefix(1);
  return std::ranges::any_of(subject_.project().files, [&](const process::File& file) {
    return file.content.find(decimal) != std::string::npos;
  });
}

InputPtr Runs::fresh(std::size_t index) const {
  const std::size_t place = index * fresh_stride % default_cases;
  if (exercise().inputs->is_large(place)) return nullptr;
  const InputPtr input =
      exercise().inputs->generate(subject_.settings().seed + fresh_seed_offset, place, readings_);
  const std::size_t longest = short_input + 4 * fault_.trial.test->input->size();
  return input && input->size() <= longest ? input : nullptr;
}

InputPtr Runs::decoded(const std::string& text) const {
  // Only inputs that have a form are read strictly. A generator's may be any text at all.
  return exercise().fuzzing ? exercise().inputs->decode(text, readings_) : nullptr;
}

std::vector<InputPtr> Runs::neighbours(const Input& input) const {
  const std::string written = input.spell(0);
  const std::size_t most = std::clamp(bytes_of_neighbours / (written.size() + 1), least_neighbours,
                                      exercise().fuzzing ? most_neighbours : least_neighbours);
  std::vector<InputPtr> near = exercise().inputs->relabelled(input);
  const auto steps = exercise().inputs->shrinks(input);
  for (const std::size_t index : spread(steps.size(), most)) near.push_back(steps[index]());
  const text::Tokens tokens = text::tokens_of(written);
  std::vector<std::size_t> places;
  for (std::size_t index = tokens.size(); index-- > 0;) {
    if (tokens[index] != "\n") places.push_back(index);
  }
  for (const std::size_t index : spread(places.size(), most / 2)) {
    for (std::string& edit : edits_of(tokens[places[index]]))
      near.push_back(decoded(with_token(tokens, places[index], std::move(edit))));
  }
  // A value may be unable to change alone, as the start of a range that ends where it starts.
  if (!places.empty() && text::is_number_token(tokens[places.front()])) {
    text::Tokens together = tokens;
    std::ranges::replace(together, tokens[places.front()], edits_of(tokens[places.front()]).front());
    near.push_back(decoded(text::join(together, "")));
  }
  std::erase(near, nullptr);
  return near;
}

std::vector<InputPtr> Runs::rewritten(const Input& input, std::int64_t from, std::int64_t to) const {
  const text::Tokens tokens = text::tokens_of(input.spell(0));
  std::vector<InputPtr> inputs;
  for (std::size_t index = 0; index < tokens.size() && inputs.size() < most_rewritten; ++index) {
    for (const std::int64_t sign : {1, -1}) {
      if (tokens[index] == std::to_string(sign * from))
        inputs.push_back(decoded(with_token(tokens, index, std::to_string(sign * to))));
    }
  }
  std::erase(inputs, nullptr);
  return inputs;
}

}  // namespace gabarito::explain::when
