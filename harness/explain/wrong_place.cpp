#include "harness/explain/wrong_place.hpp"

#include <algorithm>

#include "harness/text/diff.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain {
namespace {

using Bytes = std::pair<std::size_t, std::size_t>;

/// The first byte of `printed` that `exact_form` does not forgive.
std::optional<Bytes> first_wrong_byte(std::string_view printed, std::string_view right) {
  for (std::size_t start = 0; !text::trim(printed.substr(start)).empty();) {
    const std::string_view whole = printed.substr(start, printed.find('\n', start) - start);
    const std::string_view own = text::trim_end(whole);
    const std::string_view due = text::trim_end(right.substr(0, right.find('\n')));
    if (own != due) {
      const std::size_t at =
          start + static_cast<std::size_t>(std::ranges::mismatch(whole, due).in1 - whole.begin());
      return at < printed.size() ? std::optional(Bytes{at, at + 1}) : std::nullopt;
    }
    start = std::min(printed.size(), start + whole.size() + 1);
    right.remove_prefix(std::min(right.size(), std::min(right.find('\n'), right.size()) + 1));
  }
  return std::nullopt;
}

text::Tokens sorted_values(const Answer& answer) {
  text::Tokens values;
  for (const auto& part : answer)
    std::ranges::move(text::tokens_of(part.value_or("")), std::back_inserter(values));
  std::ranges::sort(values);
  return values;
}

}  // namespace

std::optional<Bytes> wrong_place(const Subject& subject, const Trial& trial) {
  constexpr int most_tried = 24;
  const std::string& output = trial.run.out;
  const std::optional<Bytes> first = first_wrong_byte(output, trial.test->expected.text);
  if (!first || trial.has_right_values()) return first;
  const text::Tokens tokens = text::tokens_of(output);
  const std::vector<bool> unmatched = text::unmatched(tokens, text::tokens_of(trial.test->expected.text)).one;
  const text::Tokens values = sorted_values(trial.answer);
  int tried = 0;
  for (std::size_t index = 0, at = 0; index < tokens.size() && tried < most_tried;
       at += tokens[index++].size()) {
    const std::string& token = tokens[index];
    if (!unmatched[index] || text::is_blank_token(token)) continue;
    ++tried;
    // A prompt or a label could be another and the answer that is read would lose no value.
    const std::string other =
        std::string(output).replace(at, token.size(), text::is_number_token(token) ? token + "7" : "");
    const Comparison without = subject.exercise().checker->compare(*trial.test, other, subject.style);
    if (!std::ranges::includes(sorted_values(without.answer), values)) return Bytes{at, at + token.size()};
  }
  return is_complete(trial.answer) ? first : std::nullopt;
}

}  // namespace gabarito::explain
