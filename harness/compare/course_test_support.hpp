// Programs stand in as functions, so that many kinds of output are tried quickly.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <ostream>

#include "harness/compare/choose.hpp"
#include "harness/compare/outcome.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::compare::test_support {

struct Printer {
  /// A form feed in what it returns marks a wait for input.
  std::function<std::string(const std::string& input)> print;
  std::string source;

  Exchange run(const std::string& input) const {
    Exchange exchange{input, ""};
    for (const char letter : print(input)) {
      if (letter == '\f') exchange.pauses.push_back(exchange.output.size());
      if (letter != '\f') exchange.output += letter;
    }
    return exchange;
  }
};

/// A program of the input `in`, whose source is its own text.
#define PRINTS(...)                                                                                          \
  ::gabarito::compare::test_support::Printer {                                                               \
    [=](const std::string& in) -> std::string { return static_cast<void>(in), (__VA_ARGS__); }, #__VA_ARGS__ \
  }

/// How 60 cases went.
struct Tally {
  int accepted = 0;
  int stray = 0;
  int guessed = 0;
  int wrong = 0;
  /// Of the first case that is not accepted.
  Message message{};
  std::string shown{};
};

inline std::ostream& operator<<(std::ostream& out, const Tally& tally) {
  return out << fmt::format("{} accepted, {} with a stray, {} guessed, {} wrong. {} {}", tally.accepted,
                            tally.stray, tally.guessed, tally.wrong, tally.message.key, tally.shown);
}

class Course {
 public:
  static constexpr int cases = 60;

  Course(const std::function<std::string(properties::Dice&)>& draw, const Printer& solution, Terms terms = {})
      : answers_(answers_of(draw, solution)),
        key_({answers_.begin(), answers_.begin() + studied}, solution.source, std::move(terms)) {}

  const AnswerKey& key() const { return key_; }

  /// The program is probed, and then judged on other cases than the key has seen.
  Tally judge(const Printer& program) const {
    constexpr std::size_t probe_count = 20;
    std::vector<Probe> probes;
    probes.reserve(probe_count);
    for (std::size_t index = 0; index < probe_count; ++index)
      probes.push_back({answers_[index].output, program.run(answers_[index].input)});
    Reader reader = choose_reader(key_, probes, program.source);
    const std::span<const Exchange> judged = std::span(answers_).subspan(studied);
    std::map<std::string, Slips> slips;
    for (const Exchange& right : judged)
      Outcome(key_, reader, right, program.run(right.input).output).count_slips(slips);
    for (const auto& [slot, own] : slips) reader.forgives_slips = reader.forgives_slips && own.are_rounding();
    Tally tally;
    for (const Exchange& right : judged) {
      const std::string output = program.run(right.input).output;
      const Outcome outcome(key_, reader, right, output);
      int& count = !outcome.has_right_values() ? tally.wrong
                   : outcome.is_guess()        ? tally.guessed
                   : outcome.has_stray()       ? tally.stray
                                               : tally.accepted;
      ++count;
      if (&count == &tally.accepted || !tally.shown.empty()) continue;
      tally.message = outcome.objection().value_or(outcome.stray().value_or(Message{}));
      tally.shown = fmt::format("Input:\n{}Answer:\n{}\nOutput:\n{}", right.input, right.output, output);
    }
    return tally;
  }

 private:
  static constexpr std::ptrdiff_t studied = 60;

  static std::vector<Exchange> answers_of(const std::function<std::string(properties::Dice&)>& draw,
                                          const Printer& solution) {
    std::vector<Exchange> answers;
    for (std::uint64_t index = 0; index < studied + cases; ++index) {
      properties::Dice dice(1, index);
      answers.push_back(solution.run(draw(dice)));
    }
    return answers;
  }

  std::vector<Exchange> answers_;
  AnswerKey key_;
};

/// A count, and a line of so many numbers.
inline std::string a_list(properties::Dice& dice) {
  std::vector<int> values(1 + dice.below(5));
  for (int& value : values) value = dice.between(-9, 9);
  return fmt::format("{}\n{}\n", values.size(), fmt::join(values, " "));
}

/// The numbers after the count.
inline std::vector<int> items(const std::string& input) {
  std::vector<int> all;
  for (const Piece& number : tokens_of(input)) all.push_back(std::stoi(number.text));
  return {all.begin() + 1, all.end()};
}

/// Each round of a loop over the list, from 1.
inline std::string rounds(const std::string& input, const std::function<std::string(int, int)>& round) {
  std::string all;
  for (int nth = 0; const int value : items(input)) all += round(++nth, value);
  return all;
}

inline auto accepted() { return testing::Field(&Tally::accepted, Course::cases); }
inline auto wrong_in(int least) { return testing::Field(&Tally::wrong, testing::Ge(least)); }
inline int top(const std::string& input) { return std::ranges::max(items(input)); }
inline int sum(const std::string& input) {
  const std::vector<int> all = items(input);
  return std::accumulate(all.begin(), all.end(), 0);
}
inline std::string a_number(properties::Dice& dice) { return fmt::format("{}\n", dice.between(1, 40)); }

}  // namespace gabarito::compare::test_support
