#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "harness/compare/course_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare::compare_test {
namespace {

using test_support::a_list;
using test_support::a_number;
using test_support::accepted;
using test_support::Course;
using test_support::items;
using test_support::rounds;
using test_support::sum;
using test_support::Tally;
using test_support::top;
using test_support::wrong_in;
using testing::Field;
using testing::Pair;

auto has_stray() { return Field(&Tally::stray, Course::cases); }
auto wrong() { return wrong_in(Course::cases); }
auto left_to_a_person() {
  return testing::AllOf(Field(&Tally::guessed, testing::Gt(0)), Field(&Tally::wrong, 0));
}

int bottom(const std::string& input) { return std::ranges::min(items(input)); }
std::string line(const std::string& input) { return input.substr(0, input.find('\n')); }
std::string reversed(const std::string& input) { return {input.rbegin() + 1, input.rend()}; }

std::string a_word(properties::Dice& dice) {
  return fmt::format("{}\n", dice.pick(std::array{"sim", "nao", "a", "arara", "ovo", "casa", "Digite",
                                                  "radar", "abc", "xy"}));
}
std::string a_sentence(properties::Dice& dice) {
  return line(a_word(dice)) + std::string(1 + dice.below(3), ' ') + a_word(dice);
}

const char* either(const std::string& input, const char* prime, const char* other) {
  const int number = std::stoi(input);
  for (int divisor = 2; divisor < number; ++divisor) {
    if (number % divisor == 0) return other;
  }
  return number > 1 ? prime : other;
}

Course maximum() { return {a_list, PRINTS(fmt::format("{}\n", top(in)))}; }

TEST(OwnOutput, PromptsAndLabelsAroundANumberAreNoValues) {
  const Course course = maximum();
  for (const auto& program : {
           PRINTS(fmt::format("Digite n: \fDigite os valores: \fO maior é {}.\nFim\n", top(in))),
           PRINTS(fmt::format("Digite n (1 a 100): \f{}\n", top(in))),
           PRINTS(fmt::format("Digite n (1 a 100): {}\n", top(in))),
           PRINTS(fmt::format("== Lista 3, questao 2 ==\nDigite ate 5 numeros\n\f{}\n", top(in))),
           PRINTS(fmt::format("O maior dos {} numeros e {}\n", items(in).size(), top(in))),
           PRINTS(fmt::format("{} e o maior dos {}\n", top(in), items(in).size())),
           PRINTS(fmt::format("{}\n{}\n", items(in).size(), top(in))),
           PRINTS(fmt::format("Lidos: [{}]\nMaior: {}\n", fmt::join(items(in), ", "), top(in))),
           PRINTS(rounds(in,
                         [&](int nth, int) { return fmt::format("Nota {}/{}: \f", nth, items(in).size()); }) +
                  fmt::format("{}\n", top(in))),
           PRINTS(fmt::format("\x1b[32m{}.0\x1b[0m", top(in))),
           PRINTS(rounds(in, [](int nth, int) { return fmt::format("Digite o {}º: \f", nth); }) +
                  fmt::format("{}\n", top(in))),
           PRINTS(rounds(in, [](int nth, int) { return fmt::format("Digite o {}º: ", nth); }) +
                  fmt::format("{}\n", top(in))),
           PRINTS(rounds(in, [](int nth, int) { return fmt::format("v[{}][{}] = \f", nth / 2, nth % 2); }) +
                  fmt::format("{}\n", top(in))),
           PRINTS(rounds(in, [&](int nth,
                                 int) { return fmt::format("Valor {} de {}: \f", nth, items(in).size()); }) +
                  fmt::format("{}\n", top(in))),
       })
    EXPECT_THAT(course.judge(program), accepted());
}

TEST(OwnOutput, NoPromptOrEchoStandsInForTheAnswer) {
  const Course course = maximum();
  EXPECT_THAT(course.judge(PRINTS("Digite de 0 a 9: 8 7 6 5\n")), wrong_in(50));
  EXPECT_THAT(course.judge(PRINTS(in)), wrong_in(40));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("Valores: {}\n", fmt::join(items(in), " ")))), wrong_in(41));
  EXPECT_THAT(
      course.judge(PRINTS(fmt::format("Entre {} o maior e {}\n", fmt::join(items(in), " "), items(in)[0]))),
      wrong_in(21));
  EXPECT_THAT(
      course.judge(PRINTS(rounds(in, [](int, int value) { return fmt::format("Maior: {}\n", value); }))),
      wrong_in(41));
}

TEST(OwnOutput, AValueBesideTheAnswerIsNamed) {
  const Course course = maximum();
  EXPECT_THAT(course.judge(PRINTS(fmt::format("{0}\n{0}\n", top(in)))), has_stray());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("Maior: {0}\nMaior: {0}\n", top(in)))), has_stray());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("{}\n{}\n", 0, top(in)))), has_stray());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("{} {}\n", std::nan(""), top(in)))), has_stray());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("De {} valores: {}\n", INT32_MIN, top(in)))), has_stray());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("Entre 0 e 9: \fDe {} valores: {}\n", 0, top(in)))),
              has_stray());
  EXPECT_THAT(course
                  .judge(PRINTS(fmt::format("Maior: {} achado{}", top(in),
                                            items(in).size() == 1 ? "Maior: 1 achado" : "")))
                  .accepted,
              testing::Lt(Course::cases));
  const Tally both = course.judge(PRINTS(fmt::format("Menor: {} Maior: {}\n", bottom(in), top(in))));
  EXPECT_THAT(both, has_stray());
  EXPECT_THAT(both.message.arguments, testing::Contains(Pair("label", "Menor")));
}

TEST(OwnOutput, AWrongNumberIsNamedByItsLabelOrItsLine) {
  EXPECT_THAT(maximum().judge(PRINTS(fmt::format("{}.5\n", top(in)))), wrong());
  EXPECT_THAT(maximum().judge(PRINTS(fmt::format("Maior: {}\n", std::abs(top(in))))), wrong_in(4));
  EXPECT_THAT(maximum().judge(PRINTS(fmt::format("Maior:-{}\n", std::abs(top(in))))), wrong_in(41));
  const auto off = PRINTS(fmt::format("{}\n{}\n", sum(in), top(in) + 100));
  EXPECT_THAT(Course(a_list, PRINTS(fmt::format("Soma: {}\nMaior: {}\n", sum(in), top(in))))
                  .judge(off)
                  .message.arguments,
              testing::Contains(Pair("label", "Maior")));
  EXPECT_THAT(Course(a_list, PRINTS(fmt::format("{}\n{}\n", sum(in), top(in)))).judge(off).message.arguments,
              testing::Contains(Pair("line", "2")));
}

TEST(OwnOutput, TheSolutionsLabelsMayBeLeftOutButNotSwapped) {
  const Course range(a_list,
                     PRINTS(fmt::format("Digite 1 lista: \fmin: {}, max: {}\n", bottom(in), top(in))));
  EXPECT_THAT(range.judge(PRINTS(fmt::format("{}\n{}\n", bottom(in), top(in)))), accepted());
  EXPECT_THAT(range.judge(PRINTS(fmt::format("Acha max e min\nMin = {} Max = {}\n", bottom(in), top(in)))),
              accepted());
  EXPECT_THAT(range.judge(PRINTS(fmt::format("Calculo do max:\n{}\n{}\n", bottom(in), top(in)))), accepted());
  EXPECT_THAT(range.judge(PRINTS(fmt::format("max: {}, min: {}\n", top(in), bottom(in)))), accepted());
  EXPECT_THAT(range.judge(PRINTS(fmt::format("maior: {}, menor: {}\n", top(in), bottom(in)))),
              left_to_a_person());
  EXPECT_THAT(range.judge(PRINTS(fmt::format("{} {}\n", top(in), bottom(in)))), wrong_in(40));
  EXPECT_THAT(range.judge(PRINTS(fmt::format("max: {}, min: {}\n", bottom(in), top(in)))), wrong());
  EXPECT_THAT(range.judge(PRINTS(fmt::format("min: {}, max: {}\n", top(in), bottom(in)))), wrong_in(40));
  EXPECT_THAT(range.judge(PRINTS(fmt::format("min: {}, min: {}\n", bottom(in), top(in)))), wrong());
  EXPECT_THAT(range.judge(PRINTS(fmt::format("min: {}\n", bottom(in)))), wrong());
  const Course sentence(a_list, PRINTS(fmt::format("Ha {} abaixo e {} acima\n", bottom(in), top(in))));
  EXPECT_THAT(sentence.judge(PRINTS(fmt::format("Abaixo: {} Acima: {}\n", bottom(in), top(in)))), accepted());
  EXPECT_THAT(sentence.judge(PRINTS(fmt::format("Ha {} acima e {} abaixo\n", bottom(in), top(in)))), wrong());
}

TEST(OwnOutput, WhatTheSolutionOnlyRepeatsMayBeLeftOut) {
  const Course square(
      a_number, PRINTS(fmt::format("O quadrado de {} vale {}\n", line(in), std::stoi(in) * std::stoi(in))));
  EXPECT_THAT(square.judge(PRINTS(fmt::format("{}\n", std::stoi(in) * std::stoi(in)))), accepted());
  EXPECT_THAT(square.judge(PRINTS(fmt::format("{0}: O quadrado de {1} vale {2}\n", line(in), INT32_MIN,
                                              std::stoi(in) * std::stoi(in)))),
              has_stray());
  EXPECT_EQ(marked_answer(square.key(), {"7\n", "O quadrado de 7 vale 49\n"}), "O quadrado de 7 vale ⟦49⟧\n");

  const auto person = [](properties::Dice& dice) {
    return line(a_word(dice)) + " " + a_word(dice) + a_number(dice);
  };
  const auto pay = [](const std::string& input) { return std::stoi(input.substr(input.find('\n'))) * 1.1; };
  const Course raise(
      person, PRINTS(fmt::format("Digite o nome: \fDigite o salario: \f{} vai receber R$ {:.2f}\n", line(in),
                                 pay(in))));
  EXPECT_THAT(
      raise.judge(PRINTS(fmt::format("Nome: \fSalario: \f{} vai receber R$ {:.2f}\n", line(in), pay(in)))),
      accepted());
  EXPECT_THAT(raise.judge(PRINTS(fmt::format("Novo salario de {}: {:.2f}\n", line(in), pay(in)))),
              accepted());
  EXPECT_THAT(raise.judge(PRINTS(fmt::format("{} vai receber R$ {:.2f}\n", line(in), pay(in) + 1))), wrong());
}

TEST(OwnOutput, ACopyIsTheAnswerWhereNothingIsWorkedOut) {
  const auto pair = [](properties::Dice& dice) {
    return fmt::format("2\n{} {}\n", dice.between(1, 40), dice.between(41, 80));
  };
  const Course swap(pair, PRINTS(fmt::format("a vale {} e b vale {}\n", top(in), bottom(in))));
  EXPECT_THAT(swap.judge(PRINTS(
                  fmt::format("Antes: a = {1}, b = {0}\nDepois: a = {0}, b = {1}\n", top(in), bottom(in)))),
              accepted());
  EXPECT_THAT(swap.judge(PRINTS(
                  fmt::format("Antes: x = {1}, y = {0}\nDepois: x = {1}, y = {0}\n", top(in), bottom(in)))),
              Field(&Tally::accepted, 0));
  EXPECT_THAT(swap.judge(PRINTS(fmt::format("a vale {0} e b vale {0}\n", bottom(in)))), wrong());
}

TEST(OwnOutput, TheSolutionsPromptsAreNoPartOfItsAnswer) {
  const Course course(a_number,
                      PRINTS(fmt::format("Opcao (1 ou 2): \f{}: \f{}\n",
                                         either(in, "Digite o raio", "Digite o lado"), 2 * std::stoi(in))));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("{}\n", 2 * std::stoi(in)))), accepted());
  const Course each(
      a_list,
      PRINTS("\f" + rounds(in, [](int, int value) { return value % 2 == 0 ? "\fpar\n" : "\fimpar\n"; }) +
             "\f"));
  EXPECT_THAT(each.key().reader().prompts, testing::IsEmpty());
  EXPECT_THAT(each.judge(PRINTS(rounds(in,
                                       [](int nth, int value) {
                                         return fmt::format("Valor {}: \f{} e {}\n", nth, value,
                                                            value % 2 == 0 ? "par" : "impar");
                                       }))),
              accepted());
  EXPECT_THAT(
      each.judge(PRINTS(rounds(in, [](int, int value) { return value % 2 == 0 ? "even " : "odd "; }))),
      left_to_a_person());
}

std::string divisors(const std::string& input, int first, const std::string& each) {
  std::string all;
  for (int divisor = first, number = std::stoi(input); divisor < number; ++divisor)
    all += divisor == 0 || number % divisor == 0 ? fmt::format(fmt::runtime(each), divisor) : "";
  return all;
}

TEST(OwnOutput, OneItemTooManyInAListIsNoLabel) {
  const Course course(a_number, PRINTS(divisors(in, 2, "{}\n")));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("Divisores de {}: {}", line(in), divisors(in, 2, "{}, ")))),
              accepted());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("Divisores de {}\n{}", line(in), divisors(in, 2, "{} ")))),
              accepted());
  EXPECT_THAT(course.judge(PRINTS("Digite n: " + divisors(in, 2, "{} e divisor\n"))), accepted());
  const Course doubles(a_list,
                       PRINTS(rounds(in, [](int, int value) { return fmt::format("{} ", 2 * value); })));
  EXPECT_THAT(doubles.judge(PRINTS(
                  rounds(in, [](int nth, int value) { return fmt::format("{}. {}\n", nth, 2 * value); }))),
              accepted());
  EXPECT_THAT(
      doubles.judge(PRINTS(rounds(in, [](int, int value) { return fmt::format("Li {}\n", value); }) +
                           rounds(in, [](int, int value) { return fmt::format("Dobro {}\n", 2 * value); }))),
      accepted());
  for (const char* each : {"{} ", "{}\n", "{} e divisor\n", "Divisor: {}\n", "{} -> "}) {
    for (const char* start : {"Digite n: \f", "Divisores: "}) {
      EXPECT_THAT(course.judge(PRINTS(start + divisors(in, 1, each))), wrong_in(31)) << each;
      EXPECT_THAT(
          course.judge(PRINTS(start + fmt::format(fmt::runtime(each), line(in)) + divisors(in, 2, each))),
          wrong_in(31))
          << each;
      EXPECT_THAT(
          course.judge(PRINTS(start + divisors(in, 2, each) + fmt::format(fmt::runtime(each), line(in)))),
          wrong_in(31))
          << each;
    }
  }
}

TEST(OwnOutput, AWordThatVariesIsAValue) {
  const Course course(a_number, PRINTS(either(in, "sim\n", "nao\n")));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("Digite n: Resposta: {}", either(in, "Sim!", "NÃO.")))),
              accepted());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("E primo, sim ou nao? {}", either(in, "sim", "nao")))),
              accepted());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("Digo sim ou nao\n\f{}", either(in, "sim", "nao")))),
              accepted());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("{} e primo: {}", line(in), either(in, "sim", "nao")))),
              accepted());
  EXPECT_THAT(course.judge(PRINTS("sim\nnao\n")), wrong());
  EXPECT_THAT(course.judge(PRINTS("Resposta: sim ou nao\n")), wrong());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("sim\n{}", either(in, "sim", "nao")))), wrong());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("A resposta e sim\n{}", either(in, "sim", "nao")))), wrong());
  EXPECT_THAT(course.judge(PRINTS(either(in, "nao", "sim"))), wrong());
  EXPECT_THAT(course.judge(PRINTS(either(in, "sim\n", "nao\nsim\n"))), wrong_in(31));
}

TEST(OwnOutput, OtherWordsAreLeftToAPersonUntilTheyAreDeclared) {
  const auto solution = PRINTS(either(in, "sim\n", "nao\n"));
  const auto english = PRINTS(fmt::format("Answer: {}\n", either(in, "yes", "no way")));
  const Course course(a_number, solution);
  EXPECT_THAT(course.judge(english), Field(&Tally::guessed, Course::cases));
  EXPECT_THAT(course.judge(PRINTS(either(in, "sim", "composto"))), left_to_a_person());
  EXPECT_THAT(course.judge(PRINTS(std::stoi(in) % 3 == 0 ? "no" : "yes")), wrong_in(10));
  EXPECT_THAT(course.judge(PRINTS(either(in, "sim", ""))), wrong_in(31));
  const Course declared(a_number, solution, {.same = {{"yes", "sim"}, {"nao", "no way"}}});
  EXPECT_THAT(declared.judge(english), accepted());
  EXPECT_THAT(declared.judge(PRINTS(either(in, "no way", "yes"))), wrong());
}

TEST(OwnOutput, AnAnswerIsNotFoundInsideItsOwnDenial) {
  const Course course(a_number, PRINTS(either(in, "e primo\n", "nao e primo\n")));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("O número {} {}é primo.", line(in), either(in, "", "não ")))),
              accepted());
  EXPECT_THAT(
      course.judge(PRINTS(fmt::format("Digite n para ver se e primo: {}primo", either(in, "", "nao ")))),
      accepted());
  EXPECT_THAT(course.judge(PRINTS(either(in, "nao e primo", "e primo"))), wrong());
  EXPECT_THAT(course.judge(PRINTS("nao e primo\n")), wrong_in(11));
  EXPECT_THAT(course.judge(PRINTS(either(in, "", "nao e primo\n"))), wrong_in(11));
  EXPECT_THAT(course.judge(PRINTS(either(in, "e primo\n", "nao e primo\ne primo\n"))), wrong_in(31));
  EXPECT_THAT(course.judge(PRINTS(either(in, "e composto", "nao e composto"))), Field(&Tally::accepted, 0));
  const Course named(a_number, PRINTS(either(in, "primo\n", "composto\n")));
  EXPECT_THAT(named.judge(PRINTS(either(in, "O numero nao e primo", "O numero nao e composto"))),
              Field(&Tally::accepted, 0));
}

TEST(OwnOutput, ASentenceMayLoseWordsButNotChangeThem) {
  const Course course(a_number, PRINTS(either(in, "E um numero primo\n", "Nao e um numero primo\n")));
  EXPECT_THAT(course.judge(PRINTS(either(in, "primo", "nao primo"))), accepted());
  EXPECT_THAT(
      course.judge(PRINTS(fmt::format("E um numero primo? \f{} primo, garanto", either(in, "E", "Nao e")))),
      accepted());
  EXPECT_THAT(course.judge(PRINTS(either(in, "Nao e um numero composto", "E um numero composto"))),
              left_to_a_person());
  EXPECT_THAT(course.judge(PRINTS(either(in, "E um numero composto", "Nao e um numero composto"))),
              left_to_a_person());
  EXPECT_THAT(course.judge(PRINTS(either(in, "nao primo", "primo"))), wrong());
}

TEST(OwnOutput, WordsThatRunTogetherAreReadApart) {
  const Course course(a_number, PRINTS(either(in, "Prime Number", "Not Prime Number")));
  EXPECT_THAT(course.judge(PRINTS(std::string("Result") + either(in, "Prime Number", "Not Prime Number"))),
              accepted());
  EXPECT_THAT(course.judge(PRINTS(std::string(either(in, "", "Not Prime Number")) + "Prime Number")),
              wrong_in(31));
}

TEST(OwnOutput, ConstantsInLabelsMayNotChangePlaces) {
  const Course course(a_number, PRINTS(fmt::format("{} notas de 10\n{} notas de 2\n", std::stoi(in) / 10,
                                                   std::stoi(in) % 10 / 2)));
  EXPECT_THAT(
      course.judge(PRINTS(fmt::format("De 10: {}\nDe 2: {}\n", std::stoi(in) / 10, std::stoi(in) % 10 / 2))),
      accepted());
  EXPECT_THAT(
      course.judge(PRINTS(fmt::format("De 2: {}\nDe 10: {}\n", std::stoi(in) / 10, std::stoi(in) % 10 / 2))),
      wrong());
}

TEST(OwnOutput, AWordThatIsPickedFromTheInputIsAValue) {
  const auto two_people = [](properties::Dice& dice) {
    return fmt::format("{} {} {}\n", line(a_word(dice)), line(a_word(dice)), dice.between(1, 90));
  };
  const auto pick = [](const std::string& input, std::size_t nth) { return tokens_of(input).at(nth).text; };
  const auto older = [=](const std::string& input) {
    return pick(input, static_cast<std::size_t>(std::stoi(pick(input, 2)) % 2));
  };
  const Course course(two_people,
                      PRINTS(fmt::format("{} e a mais velha, com {} anos\n", older(in), pick(in, 2))));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("Mais velha: {} ({})\n", older(in), pick(in, 2)))), accepted());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("Mais velha: {} ({})\n", pick(in, 0), pick(in, 2)))),
              wrong_in(15));
}

TEST(OwnOutput, TwoListsMayNotRunTogether) {
  const auto those = [](const std::string& input, bool are_even) {
    return rounds(
        input, [=](int, int value) { return (value % 2 == 0) == are_even ? fmt::format(" {}", value) : ""; });
  };
  const Course course(a_list,
                      PRINTS(fmt::format("Pares:{}\nImpares:{}\n", those(in, true), those(in, false))));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("{}\n{}\n", those(in, true), those(in, false)))), accepted());
  EXPECT_THAT(course.judge(PRINTS(those(in, true) + those(in, false))), wrong_in(20));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("Impares:{}\nPares:{}\n", those(in, true), those(in, false)))),
              wrong_in(20));
}

TEST(OwnOutput, AWordMayBeJoinedFromTwoOfTheSolutions) {
  const auto said = [](const std::string& input, const std::string& fizz, const std::string& buzz) {
    return (std::stoi(input) % 2 == 0 ? fizz : "") + (std::stoi(input) % 3 == 0 ? buzz : "");
  };
  const Course course(a_number, PRINTS(fmt::format("{} {}\n", 2 * std::stoi(in), said(in, "Fizz", "Buzz"))));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("{}: {}\n", said(in, "FIZZ", "BUZZ"), 2 * std::stoi(in)))),
              accepted());
}

TEST(OwnOutput, UnitsMayNotChangePlaces) {
  const Course course(a_number,
                      PRINTS(fmt::format("{} m = {} cm\n", 2 * std::stoi(in), 200 * std::stoi(in))));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("{} cm = {} m\n", 2 * std::stoi(in), 200 * std::stoi(in)))),
              wrong());
}

TEST(OwnOutput, OnlyNumbersMayDifferInTheSameForm) {
  const Course course(a_number, PRINTS(fmt::format("x = {:.2f}\n", std::stoi(in) / 3.0)));
  const auto has_form = [&](const char* answer, const char* output) {
    return Outcome(course.key(), course.key().reader(), {"1\n", answer}, output).has_form();
  };
  EXPECT_TRUE(has_form("x = -0.00\n", "x = 0.00"));
  EXPECT_TRUE(has_form("x = 0.33\n", "x = 0.34  \n\n"));
  for (const char* other : {"x = 0.330", "X = 0.33", "x=0.33", "x = \x1b[1m0.33"})
    EXPECT_FALSE(has_form("x = 0.33\n", other)) << other;
}

TEST(OwnOutput, WordsThatOnlyFollowTheInputOrTheNumberAreLabels) {
  const auto a_choice = [](properties::Dice& dice) {
    return fmt::format("{}\n{} {}\n", dice.between(1, 2), dice.between(2, 9), dice.between(3, 9));
  };
  const auto result = [](const std::string& input) {
    return input[0] == '1' ? sum(input) : top(input) * bottom(input);
  };
  const Course menu(a_choice,
                    PRINTS(fmt::format("{} {}\n", in[0] == '1' ? "A soma e" : "O produto e", result(in))));
  EXPECT_THAT(menu.judge(PRINTS(fmt::format("Resultado: {}\n", result(in)))), accepted());
  EXPECT_THAT(menu.judge(PRINTS(fmt::format("{}: {}\n", in[0] == '2' ? "Soma" : "Produto", result(in)))),
              wrong());
  const Course verdict(a_choice,
                       PRINTS(fmt::format("{} de {}\n", sum(in) > 10 ? "Lucro" : "Prejuizo", result(in))));
  EXPECT_THAT(verdict.judge(PRINTS(fmt::format("Resultado: {}\n", result(in)))), wrong());
  const Course plural(
      a_list, PRINTS(fmt::format("{} {}\n", top(in) + 9 > 12 ? 3 : 1, top(in) + 9 > 12 ? "itens" : "item")));
  EXPECT_THAT(plural.judge(PRINTS(fmt::format("Itens: {}\n", top(in) + 9 > 12 ? 3 : 1))), accepted());
}

TEST(OwnOutput, ALinesWordMayStandOnEitherSideOfItsNumber) {
  const Course course(a_list, PRINTS(rounds(in, [](int, int value) {
                        return fmt::format("{} {}\n", 3 * value, value > 0 ? "S" : "N");
                      })));
  EXPECT_THAT(
      course.judge(PRINTS(rounds(
          in, [](int, int value) { return fmt::format("{}: {}\n", value > 0 ? "S" : "N", 3 * value); }))),
      accepted());
}

TEST(OwnOutput, AReaderIsChosenOnLongOutputsWhereThereAreNoOthers) {
  const auto multiples = [](const std::string& input, const char* each) {
    std::string all;
    for (int nth = 1; nth <= 300; ++nth)
      all += fmt::format(fmt::runtime(each), nth, nth * (std::stoi(input) + 1000));
    return all;
  };
  const Course course(a_number, PRINTS(multiples(in, "{1}\n")));
  EXPECT_THAT(course.judge(PRINTS(multiples(in, "Multiplo {0}: {1}\n"))), accepted());
}

TEST(OwnOutput, AQuotedInputIsNoAnswerEvenWhereItSpellsOne) {
  const Course course(a_word, PRINTS(line(in) == reversed(in) ? "sim\n" : "nao\n"));
  EXPECT_THAT(course.judge(PRINTS(fmt::format("A palavra {} e palindromo: {}", line(in),
                                              line(in) == reversed(in) ? "sim" : "nao"))),
              accepted());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("A palavra {}", in))), wrong_in(46));
}

TEST(OwnOutput, InFreeTextEveryCharacterCounts) {
  const Course course(a_sentence, PRINTS(reversed(in) + "\n"));
  EXPECT_THAT(
      course.judge(PRINTS(fmt::format("Digite a frase: \fInvertida: {}\nFim do programa\n", reversed(in)))),
      accepted());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("A frase invertida e {}\n", reversed(in)))), accepted());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("A frase \"{}\" fica \"{}\".\n", line(in), reversed(in)))),
              accepted());
  EXPECT_THAT(course.judge(PRINTS(fmt::format("{}\n{}\n", line(in), reversed(in)))), accepted());
  EXPECT_THAT(course.judge(PRINTS(reversed(in) + static_cast<char>(254) + "\n")), wrong());
  EXPECT_THAT(course.judge(PRINTS(reversed(in) + "\n" + reversed("fim\n"))), wrong());
  const Course squeeze(a_sentence, PRINTS(in.substr(0, in.find(' ')) + in.substr(in.rfind(' '))));
  EXPECT_THAT(squeeze.judge(PRINTS(in)), wrong_in(26));
}

std::string triangle(const std::string& input, bool leans, const std::string& ink = "*") {
  std::string all;
  const auto size = static_cast<std::size_t>(std::stoi(input) % 7 + 1);
  for (std::size_t row = 1; row <= size; ++row) {
    all += std::string(leans ? size - row : 0, ' ');
    for (std::size_t column = 0; column < row; ++column) all += ink;
    all += "\n";
  }
  return all;
}

TEST(OwnOutput, InADrawingTheSpacesAreTheAnswer) {
  const Course course(a_number, PRINTS(triangle(in, true)));
  EXPECT_THAT(course.judge(PRINTS("Altura: \f" + triangle(in, true))), accepted());
  EXPECT_THAT(course.judge(PRINTS("Altura: " + triangle(in, true))), accepted());
  EXPECT_THAT(course.judge(PRINTS(triangle(in, false))), wrong_in(41));
  EXPECT_THAT(course.judge(PRINTS("*\n" + triangle(in, true))), wrong());
  for (const char* ink : {"*", "7 "}) {
    const Course upright(a_number, PRINTS(triangle(in, false, ink)));
    EXPECT_THAT(upright.judge(PRINTS(text::replace_all(triangle(in, false, ink), "\n", " "))), wrong_in(41));
  }
}

TEST(OwnOutput, ZerosInFrontAreLayoutOnlyWhereTheyFillAWidth) {
  const Course clock(a_number, PRINTS(fmt::format("{:02}:{:02}\n", std::stoi(in) / 12, std::stoi(in) % 12)));
  EXPECT_THAT(clock.judge(PRINTS(fmt::format("{}:{}\n", std::stoi(in) / 12, std::stoi(in) % 12))),
              accepted());
  const Course digits(a_number, PRINTS(reversed(in) + "\n"));
  EXPECT_THAT(digits.judge(PRINTS(fmt::format("{}\n", std::stoi(reversed(in))))), wrong_in(1));
}

TEST(OwnOutput, WithOneAnswerNothingIsALabel) {
  const Course course(a_number, PRINTS("Ola, mundo\n"));
  EXPECT_THAT(course.judge(PRINTS("Adeus\n")), wrong());
  EXPECT_THAT(course.judge(PRINTS("")), wrong());
  EXPECT_THAT(course.judge(PRINTS("Ola, mundo\n\f")), accepted());
}

}  // namespace
}  // namespace gabarito::compare::compare_test
