// Random solutions in random layouts, against programs in others.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "harness/compare/course_test_support.hpp"

namespace gabarito::compare::properties_test {
namespace {

using properties::Dice;
using test_support::Course;
using test_support::items;
using test_support::Printer;
using test_support::Tally;

constexpr std::uint64_t courses = 25;

using List = std::vector<int>;
/// A value of the answer, with an error added if one is given.
using Quantity = std::function<std::string(const List&, int error)>;

int total(const List& list) { return std::accumulate(list.begin(), list.end(), 0); }

std::vector<Quantity> all_quantities() {
  return {
      [](const List& list, int error) { return std::to_string(3 * total(list) + error); },
      [](const List& list, int error) { return std::to_string(std::ranges::max(list) + error); },
      [](const List& list, int error) { return std::to_string(list.front() * list.back() + 100 + error); },
      [](const List& list, int error) { return fmt::format("{:.2f}", total(list) / 7.0 + error); },
      [](const List& list, int error) { return (total(list) + error) % 2 == 0 ? "par" : "impar"; },
  };
}

/// How a program dresses its values.
struct Dress {
  std::string heading, first_prompt, loop_prompt, echo, farewell, between;
  std::vector<std::string> labels{};
  std::vector<std::string> forms{};

  std::string source() const {
    return fmt::format(R"("{}" "{}" "{}" "{}" "{}" "{}" "{}" "par" "impar")", heading, first_prompt,
                       loop_prompt, echo, farewell, fmt::join(labels, " "), fmt::join(forms, " "));
  }
};

/// A label of one value is never another's, in any dress.
Dress any_dress(Dice& dice, std::size_t values) {
  static const std::array<std::array<const char*, 3>, 3> labels{{{"Primeiro", "Soma geral", "Total"},
                                                                 {"Segundo", "Media obtida", "Saldo"},
                                                                 {"Terceiro", "Nota final", "Resto"}}};
  const std::string wait = dice.one_in(4) ? "" : "\f";
  Dress dress{dice.pick(std::array{"", "", "=== Lista 2, questao 7 ===\n",
                                   "Diz se e par ou impar, e a Media\n", "Bem-vindo!\n\n"}),
              dice.pick(std::array{"", "Digite n: ", "Quantos (2 a 50)?\n", "n = ", "> "}) + wait,
              dice.pick(std::array{"", "", "Valor {}: ", "v[{}] = ", "Digite o proximo\n"}) + wait,
              dice.pick(std::array{"", "", "Com {} valores lidos:\n"}),
              dice.pick(std::array{"", "Fim do programa\n", "Volte sempre, turma de 2024!\n"}),
              dice.pick(std::array{"\n", "\n", "; ", " | "})};
  const char* form =
      dice.pick(std::array{"{1}", "{0}: {1}", "{0} = {1} unidades", "{0} -> [{1}]", "O {0} vale {1}."});
  for (std::size_t index = 0; index < values; ++index) {
    dress.labels.emplace_back(dice.pick(labels.at(index)));
    dress.forms.emplace_back(form);
  }
  return dress;
}

using Answers = std::function<std::vector<std::string>(const List&)>;

Printer program(const Dress& dress, const Answers& answers) {
  const auto print = [=](const std::string& input) {
    std::string out =
        dress.heading + dress.first_prompt +
        test_support::rounds(
            input, [&](int nth, int) { return fmt::format(fmt::runtime(dress.loop_prompt), nth); }) +
        fmt::format(fmt::runtime(dress.echo), items(input).size());
    const std::vector<std::string> values = answers(items(input));
    for (std::size_t index = 0; index < values.size(); ++index) {
      out += fmt::format(fmt::runtime(dress.forms[index]), dress.labels[index], values[index]);
      out += index + 1 < values.size() ? dress.between : "\n";
    }
    return out + dress.farewell;
  };
  return {print, dress.source()};
}

struct Drawn {
  explicit Drawn(std::uint64_t seed) : dice(seed, 0), quantities(all_quantities()) {
    for (const std::size_t count = 1 + dice.below(3); quantities.size() > count;)
      quantities.erase(quantities.begin() + static_cast<std::ptrdiff_t>(dice.below(quantities.size())));
    dress = any_dress(dice, quantities.size());
    // A teacher's prompts are seen, since a wait is where a solution reads.
    for (std::string* prompt : {&dress.first_prompt, &dress.loop_prompt})
      *prompt += prompt->ends_with('\f') ? "" : "\f";
  }

  Answers answers(std::size_t faulty = SIZE_MAX, const std::function<int(const List&)>& error = {}) const {
    return [=, all = quantities](const List& list) {
      std::vector<std::string> values;
      values.reserve(all.size());
      for (const Quantity& quantity : all)
        values.push_back(quantity(list, values.size() == faulty ? error(list) : 0));
      return values;
    };
  }
  Course course() const { return {test_support::a_list, program(dress, answers())}; }

  Dice dice;
  std::vector<Quantity> quantities;
  Dress dress;
};

TEST(AnyReader, KeepsARightProgramRightUnderOtherPromptsAndLabels) {
  for (std::uint64_t seed = 0; seed < courses; ++seed) {
    Drawn drawn(seed);
    const Course course = drawn.course();
    for (int round = 0; round < 2; ++round) {
      const Tally tally =
          course.judge(program(any_dress(drawn.dice, drawn.quantities.size()), drawn.answers()));
      EXPECT_EQ(tally.accepted, Course::cases) << seed << ": " << tally;
    }
  }
}

TEST(AnyReader, FailsAWrongValueOnEachCaseThatHasIt) {
  for (std::uint64_t seed = 0; seed < courses; ++seed) {
    Drawn drawn(seed);
    const bool is_rare = drawn.dice.one_in(2);
    const Answers wrong = drawn.answers(drawn.dice.below(drawn.quantities.size()), [=](const List& list) {
      return !is_rare || list.front() > 5 ? 1 : 0;
    });
    const Course course = drawn.course();
    const Tally bare = course.judge(program(drawn.dress, wrong));
    const Tally dressed = course.judge(program(any_dress(drawn.dice, drawn.quantities.size()), wrong));
    EXPECT_GE(bare.wrong, is_rare ? 5 : Course::cases) << seed << ": " << bare;
    EXPECT_GE(dressed.wrong, bare.wrong) << seed << ": " << dressed;
  }
}

TEST(AnyReader, FailsAListOfCandidates) {
  for (std::uint64_t seed = 0; seed < courses; ++seed) {
    Drawn drawn(seed);
    const std::size_t hedged = drawn.dice.below(drawn.quantities.size());
    // The right one is always among them, in a place that the input picks.
    const Answers hedging = [&](const List& list) {
      std::vector<std::string> values = drawn.answers()(list);
      const int first = list.front() > 0 ? -1 : 0;
      values[hedged] =
          drawn.quantities[hedged](list, first) + " ou " + drawn.quantities[hedged](list, first + 1);
      return values;
    };
    Printer hedger = program(any_dress(drawn.dice, drawn.quantities.size()), hedging);
    hedger.source += R"("ou")";
    const Tally tally = drawn.course().judge(hedger);
    EXPECT_EQ(tally.accepted, 0) << seed << ": " << tally;
    EXPECT_GE(tally.wrong, 10) << seed << ": " << tally;
  }
}

TEST(AnyReader, FailsSwappedLabels) {
  int tried = 0;
  for (std::uint64_t seed = 0; seed < 2 * courses; ++seed) {
    Drawn drawn(seed);
    Dress other = any_dress(drawn.dice, drawn.quantities.size());
    if (other.labels.size() < 2 || other.forms[0] == "{1}" || drawn.dress.forms[0] == "{1}") continue;
    other.labels = drawn.dress.labels;
    std::swap(other.labels.front(), other.labels.back());
    const Tally tally = drawn.course().judge(program(other, drawn.answers()));
    EXPECT_EQ(tally.wrong, Course::cases) << program(drawn.dress, drawn.answers()).run("1\n5\n").output
                                          << program(other, drawn.answers()).run("1\n5\n").output;
    ++tried;
  }
  EXPECT_GE(tried, 10);
}

TEST(AnyReader, StandsAnyBytesAndAcceptsTheSolutionItself) {
  for (std::uint64_t seed = 0; seed < courses; ++seed) {
    const auto noise = [](std::uint64_t own) {
      return [own](const std::string& input) {
        Dice dice(own, std::hash<std::string>()(input));
        std::string out;
        for (std::size_t count = dice.below(4 + own % 12); count > 0; --count)
          out += dice.pick(std::array{"1", "-", "2.5", ",", " ", "\n", "\f", "par", "nao", ":", "=", "e9",
                                      "\xfe", "\r", "*", "\x1b[1m"});
        return out;
      };
    };
    const Printer solution{noise(seed), seed % 2 == 0 ? R"("par nao e")" : ""};
    const Course course(test_support::a_list, solution);
    EXPECT_GT(course.judge({noise(seed + 100), solution.source}).wrong, 0) << seed;
    const Exchange own = solution.run("1\n5\n");
    EXPECT_TRUE(Outcome(course.key(), course.key().reader(), own, own.output).has_right_values()) << seed;
  }
}

}  // namespace
}  // namespace gabarito::compare::properties_test
