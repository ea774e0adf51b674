#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "properties/description/arbitrary.hpp"
#include "properties/description/description_test_support.hpp"

namespace gabarito::description::properties_test {
namespace {

using properties::Dice;
using namespace test_support;

/// Writes a description that uses any of the forms. Some have no input, and many can be read in several ways.
class Author {
 public:
  explicit Author(std::uint64_t seed) : dice_(seed) {}

  std::string description() {
    std::string text = block("");
    return dice_.one_in(10) ? text + "no final newline\n" : text;
  }

 private:
  using Texts = std::vector<std::string>;

  std::string any(const Texts& options) { return dice_.pick(options); }
  std::string small() { return std::to_string(dice_.below(4)); }
  std::string term() { return counts_.empty() || dice_.one_in(3) ? small() : any(counts_); }

  std::string count() {
    const std::string low = term();
    return dice_.one_in(2) ? low : low + ".." + low + "+" + small();
  }

  std::string value(int depth) {
    const std::string low = term();
    switch (dice_.below(depth < 2 ? 9 : 7)) {
      case 0:
        return "int " + low + ".." + any({"9", "2*" + low, "1000", "10^30", "099"});
      case 1:
        return "int -" + any({"5", "10^9"}) + ".." + low;
      case 2:
        return "real " + any({"-1.5..1.5", "0.00..100.00", "-0.001.." + low});
      case 3:
        return "word " + count();
      case 4:
        return "line " + count();
      case 5:
        return any({R"("go")", R"("0")", R"("")", R"(" a\"")", R"("é")"});
      case 6:
        return any(
            {"/[.#]{" + low + "}/", "/(ab|c)*x?/", R"(/\d+[^a-z]/)", "/[aç]{1,3}/", "/ ?a{" + low + ",}/"});
      case 7: {
        const std::string first = value(depth + 1);
        return first + " | " + value(depth + 1);
      }
      default: {
        const Texts counts = counts_;
        const Texts lists = lists_;
        std::string group = "(" + items(depth + 1) + ")";
        counts_ = counts;
        lists_ = lists;
        return group;
      }
    }
  }

  std::string item(int depth) {
    std::string name = "x" + std::to_string(++names_);
    switch (dice_.below(5)) {
      case 0:
        return counts_.emplace_back(name) + ": int " + small() + "..5";
      case 1: {
        name += "[" + count() + "]: int -9..9";
        lists_.push_back(name.substr(0, name.find('[')));
        return name + any({"", " sorted", " distinct", " sorted distinct", " by \",\""});
      }
      case 2:
        name += "[" + count() + "]: ";
        name += value(depth + 1);
        return name + any({"", "", "", " sorted", " distinct", " by \"\"", " by \" - \""});
      case 3:
        return name + ": " + value(depth);
      default:
        return value(depth);
    }
  }

  std::string items(int depth) {
    std::string text = item(depth);
    while (dice_.one_in(3)) {
      text += dice_.one_in(4) ? " ~ " : ", ";
      text += item(depth);
    }
    return text;
  }

  std::string condition() {
    std::string text = lists_.empty() || dice_.one_in(2) ? term() : any({"sum", "min", "max", "len", "last"});
    if (text.size() >= 3 && text[0] != 'x') text += "(" + any(lists_) + ")";
    text += any({" <= 2 + ", " != ", " == ", " % 2 <= ", " * 2 >= "});
    return text + term();
  }

  std::string block(const std::string& indent) {
    const Texts counts = counts_;
    const Texts lists = lists_;
    std::string text = indent + items(0) + "\n";
    for (std::size_t more = dice_.below(indent.empty() ? 4 : 2); more > 0; --more) {
      const std::size_t kind = dice_.below(indent.size() < 4 ? 5 : 3);
      text += indent;
      if (kind < 2) text += items(0) + "\n";
      if (kind == 2) text += "where " + condition() + "\n";
      if (kind >= 3) text += kind == 3 ? "repeat " + count() + "\n" : "either\n";
      if (kind >= 3) text += block(indent + "  ");
      if (kind == 4) text += indent + "or\n" + block(indent + "  ");
    }
    counts_ = counts;
    lists_ = lists;
    return text;
  }

  Dice dice_;
  int names_ = 0;
  Texts counts_;
  Texts lists_;
};

Description any_description() {
  const std::string source =
      Author(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()))).description();
  RC_LOG() << source;
  const auto parsed = Description::parse(source);
  if (!parsed) {
    const std::string& cause = parsed.error().cause;
    RC_ASSERT(cause == "spec.unsatisfiable" || cause == "spec.never-true" || cause == "spec.too-few-values" ||
              cause == "spec.empty-range");
    RC_DISCARD(cause);
  }
  return *parsed;
}

void require_legal(const Description& description, const Case& input) {
  const auto read = description.read(input.text);
  RC_ASSERT((read ? read->text : said(read.error()) + " in " + input.text) == input.text);
}

RC_GTEST_PROP(AnyDescription, WhatIsGeneratedReadsBackAsTheSameText, (std::uint64_t seed)) {
  const Description description = any_description();
  const Constants constants{{"3", "-1.25"}, "#é\n", {"go", "a b"}};
  for (std::size_t index = seed % 7; index < 90; index += 7) {
    const Case input = description.generate(seed, index, constants);
    require_legal(description, input);
    RC_ASSERT(description.generate(seed, index, constants).text == input.text);
  }
  require_legal(description, description.largest(seed, seed % 8));
}

RC_GTEST_PROP(AnyDescription, WhatIsShrunkIsLegalAndShrinkingEnds, (std::uint64_t seed)) {
  const Description description = any_description();
  Dice dice(seed);
  Case input = description.generate(seed, dice.below(30));
  for (int depth = 0;; ++depth) {
    RC_ASSERT(depth < 2000);
    auto steps = description.shrinks(input);
    dice.shuffle(steps);
    std::optional<Case> simpler;
    for (std::size_t index = 0; index < steps.size() && !simpler; ++index) simpler = steps[index]();
    if (!simpler) break;
    require_legal(description, input = *simpler);
  }
}

RC_GTEST_PROP(AnyDescription, WhatIsMutatedIsLegal, (std::uint64_t seed)) {
  const Description description = any_description();
  Case input = description.read(description.generate(seed, seed % 30).text).value();
  for (std::uint64_t step = 0; step < 15; ++step)
    require_legal(description, input = description.mutate(input, seed + step));
}

TEST(DescribedMutation, ChangesCountsAndValuesALittleAtATime) {
  const Description description = described("n: int 1..9;v[n]: int 0..999");
  const Case start = description.read("5\n111 222 333 444 555\n").value();
  std::map<std::size_t, int> lengths;
  int near = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Case input = description.mutate(start, seed);
    EXPECT_NE(input.text, start.text);
    const std::vector<long long> list = numbers_of(description, input, "v");
    ++lengths[list.size()];
    near += std::ranges::count_if(list, [](long long value) { return value > 0 && value % 111 == 0; }) >= 4
                ? 1
                : 0;
  }
  EXPECT_GT(lengths[4], 5);
  EXPECT_GT(lengths[6], 5);
  EXPECT_GT(near, 150);
}

TEST(DescribedForms, AnyChoicesFromTheMenusSpellALegalInput) {
  const Description description =
      described(R"(n: int 1..9;repeat n;  "add" | "del", at: int 1..n, x: real 0.0..99999.9, s: word 1..5)");
  const properties::Form form = description.form(1);
  EXPECT_GT(form.size(), 20U);
  Dice dice(1);
  for (const properties::Shape& shape : form) {
    std::string text = shape.opening;
    for (const properties::Field& field : shape.head)
      text += dice.pick(shape.menus[field.menu]).text + field.after;
    EXPECT_EQ(description.read(text).value_or(Case{}).text, text);
  }
}

TEST(DescribedGenerator, RapidCheckShrinksItsCasesToTheSmallest) {
  const Description description = described("n: int 1..100;v[n]: int -1000..1000");
  std::string smallest;
  const auto result = rc::detail::checkTestable([&] {
    const Case input = *cases(description);
    if (std::ranges::max(numbers_of(description, input, "v")) < 500) return;
    smallest = input.text;
    RC_FAIL("too large");
  });
  EXPECT_TRUE(result.is<rc::detail::FailureResult>());
  EXPECT_EQ(smallest, "1\n500\n");
}

}  // namespace
}  // namespace gabarito::description::properties_test
