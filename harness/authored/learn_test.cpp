// Programs stand in as functions here, so that many kinds of output are tried quickly.
#include "harness/authored/learn.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "harness/text/strings.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::authored::learn_test {
namespace {

using Printer = std::function<std::string(const std::string& input)>;
using Drawer = std::function<std::string(properties::Dice&)>;

struct Course {
  Drawer draw;
  Printer solution;
  /// The words of the solution's source.
  std::string source{};
  std::optional<double> tolerance{};

  /// On how many of 60 cases a program's values are wrong, once it has been probed on 16 others.
  int misses(const Printer& program) const {
    std::vector<Exchange> answers;
    std::vector<Lesson> lessons;
    for (std::uint64_t index = 0; index < 120; ++index) {
      properties::Dice dice(1, index);
      const std::string input = draw(dice);
      answers.push_back({input, solution(input)});
      if (index < 16) lessons.push_back({answers.back(), program(input)});
    }
    const AnswerKey key({answers.begin(), answers.begin() + 60}, source, tolerance);
    const Decoration habits = learn_decoration(key, lessons);
    return static_cast<int>(std::count_if(answers.begin() + 60, answers.end(), [&](const Exchange& right) {
      return !key.has_right_values(right, program(right.input), habits);
    }));
  }
};

/// The numbers after the count.
std::vector<int> items(const std::string& input) {
  std::vector<int> all;
  for (const std::string& number : numbers_in(input)) all.push_back(std::stoi(number));
  return {all.begin() + 1, all.end()};
}
int top(const std::string& input) { return std::ranges::max(items(input)); }
int bottom(const std::string& input) { return std::ranges::min(items(input)); }
std::string line(const std::string& input) { return input.substr(0, input.size() - 1); }
std::string reversed(const std::string& input) { return {input.rbegin() + 1, input.rend()}; }

std::string a_list(properties::Dice& dice) {
  std::vector<int> values(1 + dice.below(5));
  for (int& value : values) value = dice.between(-9, 9);
  return fmt::format("{}\n{}\n", values.size(), fmt::join(values, " "));
}
std::string a_number(properties::Dice& dice) { return fmt::format("{}\n", dice.between(1, 40)); }
std::string a_word(properties::Dice& dice) {
  return fmt::format("{}\n", dice.pick(std::array{"sim", "nao", "a", "arara", "ovo", "casa", "Digite",
                                                  "radar", "abc", "xy"}));
}
std::string a_sentence(properties::Dice& dice) {
  return line(a_word(dice)) + std::string(1 + dice.below(3), ' ') + a_word(dice);
}

/// Each round of a loop over the list, from 1.
std::string rounds(const std::string& input, const std::function<std::string(int, int)>& round) {
  std::string all;
  for (int nth = 0; const int value : items(input)) all += round(++nth, value);
  return all;
}

bool is_prime(int number) {
  for (int divisor = 2; divisor < number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return number > 1;
}

#define PRINTS(text) [](const std::string& in) -> std::string { return static_cast<void>(in), (text); }

const Course maximum{a_list, PRINTS(fmt::format("{}\n", top(in)))};

TEST(OwnOutput, PromptsAndLabelsAroundANumberAreNoValues) {
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("Digite n: Digite os valores: O maior é {}.\nFim\n", top(in)))),
            0);
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("Digite n (1 a 100): {}\n", top(in)))), 0);
  EXPECT_EQ(
      maximum.misses(PRINTS(fmt::format("== Lista 3, questao 2 ==\nDigite ate 5 numeros\n{}\n", top(in)))),
      0);
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("O maior dos {} numeros e {}\n", items(in).size(), top(in)))),
            0);
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("{} e o maior dos {}\n", top(in), items(in).size()))), 0);
  EXPECT_EQ(
      maximum.misses(PRINTS(fmt::format("Lidos: [{}]\nMaior: {}\n", fmt::join(items(in), ", "), top(in)))),
      0);
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("\x1b[32m{}.0\x1b[0m", top(in)))), 0);
  EXPECT_EQ(
      maximum.misses(PRINTS(rounds(in, [](int nth, int) { return fmt::format("Digite o {}º: ", nth); }) +
                            fmt::format("{}\n", top(in)))),
      0);
  EXPECT_EQ(maximum.misses(PRINTS(
                rounds(in, [](int nth, int) { return fmt::format("v[{}][{}] = ", nth / 2, nth % 2); }) +
                fmt::format("{}\n", top(in)))),
            0);
}

TEST(OwnOutput, NoPromptOrEchoStandsInForTheAnswer) {
  EXPECT_GT(maximum.misses(PRINTS("Digite de 0 a 9: 8 7 6 5\n")), 55);
  EXPECT_GT(maximum.misses(PRINTS(in)), 55);
  EXPECT_GT(maximum.misses(PRINTS(fmt::format("Valores: {}\n", fmt::join(items(in), " ")))), 40);
  EXPECT_GT(
      maximum.misses(PRINTS(fmt::format("Entre {} o maior e {}\n", fmt::join(items(in), " "), items(in)[0]))),
      20);
  EXPECT_GT(
      maximum.misses(PRINTS(rounds(in, [](int, int value) { return fmt::format("Maior: {}\n", value); }))),
      40);
}

TEST(OwnOutput, AnExtraOrRepeatedNumberOrALostSignIsWrong) {
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("{0}\n{0}\n", top(in)))), 60);
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("Maior: {0}\nMaior: {0}\n", top(in)))), 60);
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("Menor: {} Maior: {}\n", bottom(in), top(in)))), 60);
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("0\n{}\n", top(in)))), 60);
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("{}.5\n", top(in)))), 60);
  EXPECT_EQ(maximum.misses(PRINTS(fmt::format("nan {}\n", top(in)))), 60);
  EXPECT_GT(maximum.misses(PRINTS(fmt::format("Maior: {}\n", std::abs(top(in))))), 3);
  EXPECT_GT(maximum.misses(PRINTS(fmt::format("Maior:-{}\n", std::abs(top(in))))), 40);
}

TEST(OwnOutput, TheSolutionsLabelsMayBeLeftOutButNotSwapped) {
  const Course range{a_list, PRINTS(fmt::format("Digite 1 lista: min: {}, max: {}\n", bottom(in), top(in))),
                     "min max"};
  EXPECT_EQ(range.misses(PRINTS(fmt::format("{}\n{}\n", bottom(in), top(in)))), 0);
  EXPECT_EQ(range.misses(PRINTS(fmt::format("Acha max e min\nMin = {} Max = {}\n", bottom(in), top(in)))), 0);
  EXPECT_EQ(range.misses(PRINTS(fmt::format("max: {}, min: {}\n", bottom(in), top(in)))), 60);
  EXPECT_EQ(range.misses(PRINTS(fmt::format("min: {}\n", bottom(in)))), 60);
}

std::string divisors(const std::string& input, int first, const std::string& each) {
  std::string all;
  for (int divisor = first, number = std::stoi(input); divisor < number; ++divisor)
    all += divisor == 0 || number % divisor == 0 ? fmt::format(fmt::runtime(each), divisor) : "";
  return all;
}

TEST(OwnOutput, OneItemTooManyInAListIsNoLabel) {
  const Course course{a_number, PRINTS(divisors(in, 2, "{}\n"))};
  EXPECT_EQ(course.misses(PRINTS(fmt::format("Divisores de {}: {}", line(in), divisors(in, 2, "{}, ")))), 0);
  EXPECT_EQ(course.misses(PRINTS(fmt::format("Divisores de {}\n{}", line(in), divisors(in, 2, "{} ")))), 0);
  EXPECT_EQ(course.misses(PRINTS("Digite n: " + divisors(in, 2, "{} e divisor\n"))), 0);
  for (const char* each : {"{} ", "{}\n", "{} e divisor\n", "Divisor: {}\n", "{} -> "}) {
    EXPECT_GT(course.misses([&](const std::string& in) { return "Digite n: " + divisors(in, 1, each); }), 30)
        << each;
    EXPECT_GT(course.misses([&](const std::string& in) {
      return "Digite n: " + fmt::format(fmt::runtime(each), line(in)) + divisors(in, 2, each);
    }),
              30)
        << each;
  }
}

const char* either(const std::string& input, const char* prime, const char* other) {
  return is_prime(std::stoi(input)) ? prime : other;
}

TEST(OwnOutput, AWordThatVariesIsAValue) {
  const Course course{a_number, PRINTS(either(in, "sim\n", "nao\n")), "sim nao"};
  EXPECT_EQ(course.misses(PRINTS(fmt::format("Digite n: Resposta: {}", either(in, "Sim!", "NÃO.")))), 0);
  EXPECT_EQ(course.misses(PRINTS(fmt::format("E primo, sim ou nao? {}", either(in, "sim", "nao")))), 0);
  EXPECT_EQ(course.misses(PRINTS(fmt::format("{} e primo: {}", line(in), either(in, "sim", "nao")))), 0);
  EXPECT_EQ(course.misses(PRINTS("sim\nnao\n")), 60);
  EXPECT_EQ(course.misses(PRINTS("Resposta: sim ou nao\n")), 60);
  EXPECT_EQ(course.misses(PRINTS(fmt::format("sim\n{}", either(in, "sim", "nao")))), 60);
  EXPECT_EQ(course.misses(PRINTS(fmt::format("A resposta e sim\n{}", either(in, "sim", "nao")))), 60);
  EXPECT_EQ(course.misses(PRINTS(either(in, "nao", "sim"))), 60);
  EXPECT_GT(course.misses(PRINTS(either(in, "sim\n", "nao\nsim\n"))), 30);
}

TEST(OwnOutput, AnAnswerIsNotFoundInsideItsOwnDenial) {
  const Course course{a_number, PRINTS(either(in, "e primo\n", "nao e primo\n")), "nao e primo"};
  EXPECT_EQ(course.misses(PRINTS(fmt::format("O número {} {}é primo.", line(in), either(in, "", "não ")))),
            0);
  EXPECT_EQ(
      course.misses(PRINTS(fmt::format("Digite n para ver se e primo: {}primo", either(in, "", "nao ")))), 0);
  EXPECT_EQ(course.misses(PRINTS(either(in, "nao e primo", "e primo"))), 60);
  EXPECT_GT(course.misses(PRINTS("nao e primo\n")), 10);
  EXPECT_GT(course.misses(PRINTS(either(in, "", "nao e primo\n"))), 10);
  EXPECT_GT(course.misses(PRINTS(either(in, "e primo\n", "nao e primo\ne primo\n"))), 30);
  EXPECT_EQ(course.misses(PRINTS(either(in, "e composto", "nao e composto"))), 60);
  const Course named{a_number, PRINTS(either(in, "primo\n", "composto\n")), "primo composto"};
  EXPECT_EQ(named.misses(PRINTS(either(in, "nao e primo", "nao e composto"))), 60);
}

TEST(OwnOutput, AQuotedInputIsNoAnswerEvenWhereItSpellsOne) {
  const Course course{a_word, PRINTS(line(in) == reversed(in) ? "sim\n" : "nao\n"), "sim nao"};
  EXPECT_EQ(course.misses(PRINTS(fmt::format("A palavra {} e palindromo: {}", line(in),
                                             line(in) == reversed(in) ? "sim" : "nao"))),
            0);
  EXPECT_GT(course.misses(PRINTS(fmt::format("A palavra {}", in))), 45);
}

TEST(OwnOutput, InFreeTextEveryCharacterCounts) {
  const Course course{a_sentence, PRINTS(reversed(in) + "\n")};
  EXPECT_EQ(
      course.misses(PRINTS(fmt::format("Digite a frase: Invertida: {}\nFim do programa\n", reversed(in)))),
      0);
  EXPECT_EQ(course.misses(PRINTS(fmt::format("A frase invertida e {}\n", reversed(in)))), 0);
  EXPECT_EQ(course.misses(PRINTS(fmt::format("{}\n{}\n", line(in), reversed(in)))), 60);
  EXPECT_EQ(course.misses(PRINTS(reversed(in) + "\xfe\n")), 60);
  EXPECT_EQ(course.misses(PRINTS(reversed(in) + "\nmif\n")), 60);
  const Course squeeze{a_sentence, PRINTS(in.substr(0, in.find(' ')) + in.substr(in.rfind(' ')))};
  EXPECT_GT(squeeze.misses(PRINTS(in)), 25);
}

std::string triangle(const std::string& input, bool leans) {
  std::string all;
  const auto size = static_cast<std::size_t>(std::stoi(input) % 7 + 1);
  for (std::size_t row = 1; row <= size; ++row)
    all += std::string(leans ? size - row : 0, ' ') + std::string(row, '*') + "\n";
  return all;
}

TEST(OwnOutput, InADrawingTheSpacesAreTheAnswer) {
  const Course course{a_number, PRINTS(triangle(in, true))};
  EXPECT_EQ(course.misses(PRINTS("Altura: " + triangle(in, true))), 0);
  EXPECT_GT(course.misses(PRINTS(triangle(in, false))), 40);
  EXPECT_EQ(course.misses(PRINTS("*\n" + triangle(in, true))), 60);
  const Course upright{a_number, PRINTS(triangle(in, false))};
  EXPECT_GT(upright.misses(PRINTS(text::replace_all(triangle(in, false), "\n", " "))), 40);
}

TEST(OwnOutput, ZerosInFrontAreLayoutOnlyWhereTheyFillAWidth) {
  const Course clock{a_number, PRINTS(fmt::format("{:02}:{:02}\n", std::stoi(in) / 12, std::stoi(in) % 12))};
  EXPECT_EQ(clock.misses(PRINTS(fmt::format("{}:{}\n", std::stoi(in) / 12, std::stoi(in) % 12))), 0);
  const Course digits{a_number, PRINTS(reversed(in) + "\n")};
  EXPECT_GT(digits.misses(PRINTS(fmt::format("{}\n", std::stoi(reversed(in))))), 0);
}

TEST(OwnOutput, WithOneAnswerNothingIsALabel) {
  const Course course{a_number, PRINTS("Ola, mundo\n"), "Ola mundo"};
  EXPECT_EQ(course.misses(PRINTS("Adeus\n")), 60);
  EXPECT_EQ(course.misses(PRINTS("")), 60);
}

TEST(OwnOutput, NumbersAreComparedByValueAndWithinTheTolerance) {
  Course third{a_number, PRINTS(fmt::format("{:.2f}\n", std::stoi(in) / 3.0))};
  const Printer finer = PRINTS(fmt::format("Terco: {:e}\n", std::stoi(in) / 3.0));
  EXPECT_EQ(
      third.misses(PRINTS(fmt::format("{},{:02}\n", std::stoi(in) / 3, (std::stoi(in) % 3 * 100 + 1) / 3))),
      0);
  EXPECT_GT(third.misses(finer), 30);
  third.tolerance = 0.01;
  EXPECT_EQ(third.misses(finer), 0);
  EXPECT_GT(third.misses(PRINTS(fmt::format("{}\n", std::stoi(in) / 3))), 30);

  EXPECT_TRUE(same_number("0.00", "-0"));
  EXPECT_TRUE(same_number("0.12", "0.13", 0.01));
  EXPECT_FALSE(same_number("10", "010"));
  EXPECT_FALSE(same_number("100", "1"));
  EXPECT_FALSE(same_number("123456789012345678901234567890", "123456789012345678901234567891"));
  EXPECT_FALSE(same_number("1", "1e99999", 0.5));
}

#undef PRINTS

}  // namespace
}  // namespace gabarito::authored::learn_test
