#include "harness/authored/cases/traits.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "harness/authored/calls/script.hpp"
#include "harness/authored/cases/structure_traits.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/diff.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace traits {
namespace {

constexpr std::size_t cases_sampled = 60;
constexpr std::size_t sample_stride = 7;
constexpr std::size_t most_compared = 4;
constexpr std::size_t most_words = 8;
constexpr std::size_t longest_word = 12;
/// A long double holds every integer below this exactly.
constexpr long double most_exact = 1e18L;
constexpr long double most_tested_for_prime = 2e9L;

/// What a name holds over all inputs, which one input cannot show.
struct Shape {
  bool is_list = false;
  bool is_text = false;
  bool is_real = false;
  std::set<std::size_t> lengths{};
};
using Shapes = std::map<std::string, Shape>;

Shapes shapes_of(const description::Description& described) {
  Shapes shapes;
  for (std::size_t index = 0; index < cases_sampled; ++index) {
    for (const auto& [name, values, dates] : described.values(described.generate(0, index * sample_stride))) {
      Shape& shape = shapes[name];
      shape.is_list = shape.is_list || values.size() > 1;
      shape.lengths.insert(values.size());
      for (const std::string& value : values) {
        shape.is_text = shape.is_text || !text::is_number_token(value);
        shape.is_real = shape.is_real || value.find('.') != std::string::npos;
      }
    }
  }
  return shapes;
}

/// Read by hand, since the library's way follows the locale.
long double number_of(std::string_view decimal) {
  long double digits = 0;
  long double scale = 1;
  bool is_past_point = false;
  for (const char character : decimal) {
    if (text::is_digit(character)) digits = 10 * digits + (character - '0');
    if (is_past_point) scale *= 10;
    is_past_point = is_past_point || character == '.';
  }
  return (decimal.starts_with('-') ? -digits : digits) / scale;
}

std::string decimal_of(long double whole) {
  return std::to_string(static_cast<long long>(std::clamp(whole, -most_exact, most_exact)));
}

bool is_past_32_bits(long double number) { return number > INT32_MAX || number < INT32_MIN; }

bool is_prime(long long number) {
  for (long long divisor = 2; divisor * divisor <= number; divisor += divisor == 2 ? 1 : 2) {
    if (number % divisor == 0) return false;
  }
  return number >= 2;
}

/// Each is the end of a key, and whether it holds.
using Tests = std::vector<std::pair<const char*, bool>>;

Tests tests_of_number(long double number) {
  return {{"zero", number == 0},
          {"negative", number < 0},
          {"positive", number > 0},
          {"not-positive", number <= 0},
          {"not-negative", number >= 0},
          {"fraction", number != std::floor(number)},
          {"past-32-bits", is_past_32_bits(number)}};
}

Tests tests_of_text(const std::string& value) {
  const auto has = [&](auto test) { return std::ranges::any_of(value, test); };
  const bool is_mirrored = std::equal(value.begin(), value.end(), value.rbegin());
  return {{"empty", value.empty()},
          {"has-space", value.find(' ') != std::string::npos},
          {"starts-with-space", value.starts_with(' ')},
          {"ends-with-space", value.ends_with(' ')},
          {"double-space", value.find("  ") != std::string::npos},
          {"has-capital", has(text::is_upper)},
          {"has-lower-case", has(text::is_lower)},
          {"has-digit", has(text::is_digit)},
          {"has-sign",
           has([](char c) { return c > ' ' && c <= '~' && !text::is_letter(c) && !text::is_digit(c); })},
          {"has-accent", value.find('\xC3') != std::string::npos},
          {"palindrome", is_mirrored},
          {"not-palindrome", !is_mirrored},
          {"same-ends", !value.empty() && value.front() == value.back()},
          {"doubled-character", std::ranges::adjacent_find(value) != value.end()},
          {"starts-with-zero", value.starts_with('0')}};
}

class Lister {
 public:
  std::vector<Trait> take() { return std::move(traits_); }

  void add_traits(std::vector<Trait> more) { std::ranges::move(more, std::back_inserter(traits_)); }

  void add_scalar(const std::string& name, const std::string& value, const Shape& shape) {
    if (shape.is_text) {
      if (value.size() <= longest_word) add("is-text", "name", name, value);
      add_all(tests_of_text(value), "name", name);
      add_count("length", name, value.size());
      add_characters({value}, "name", name);
      return;
    }
    const long double number = number_of(value);
    add_all(tests_of_number(number), "name", name);
    scalars_.emplace_back(name, number);
    if (shape.is_real) return;
    add_quantity("name", name, decimal_of(number));
    if (std::abs(number) < most_exact) add_divisors(name, static_cast<long long>(number));
    if (value.find('0') != std::string::npos) add("has-character", "name", name, "0");
    add_quantity("magnitude", name, decimal_of(std::abs(number)));
    add_quantity("digits", name, std::to_string(std::ranges::count_if(value, text::is_digit)));
    if (value.starts_with('0') && value.size() > 1) add("starts-with-zero", "name", name);
  }

  void add_list(const std::string& name, const std::vector<std::string>& values, const Shape& shape) {
    add_count("count", name, values.size());
    const std::set<std::string_view> distinct(values.begin(), values.end());
    add_all({{"two-equal", distinct.size() < values.size()},
             {"all-equal", distinct.size() == 1},
             {"all-different", distinct.size() == values.size()},
             {"not-all-equal", distinct.size() > 1},
             {"equal-neighbours", std::ranges::adjacent_find(values) != values.end()}},
            "name", name);
    if (shape.is_text) return add_texts(name, values, distinct);
    std::vector<long double> numbers(values.size());
    std::ranges::transform(values, numbers.begin(), number_of);
    add_some_and_every(numbers, tests_of_number, name);
    add_order(name, numbers);
    if (!shape.is_real) {
      add_quantity("largest", name, decimal_of(std::ranges::max(numbers)));
      add_quantity("smallest", name, decimal_of(std::ranges::min(numbers)));
    }
    if (shape.lengths.size() > 1 || values.size() > most_compared) return;
    static constexpr std::array<const char*, most_compared> subscripts{"₁", "₂", "₃", "₄"};
    for (std::size_t index = 0; index < numbers.size(); ++index)
      scalars_.emplace_back(name + subscripts.at(index), numbers[index]);
  }

  /// Between the single numbers that were added.
  void add_comparisons() {
    scalars_.resize(std::min(scalars_.size(), most_compared));
    std::set<long double> distinct;
    for (std::size_t first = 0; first < scalars_.size(); ++first) {
      const auto& [name, one] = scalars_[first];
      distinct.insert(one);
      for (std::size_t second = first + 1; second < scalars_.size(); ++second) {
        const auto& [other_name, other] = scalars_[second];
        if (std::max(std::abs(one), std::abs(other)) >= most_exact) continue;
        const bool divides = other != 0 && std::fmod(one, other) == 0;
        add_all({{"equal", one == other},
                 {"less", one < other},
                 {"greater", one > other},
                 {"not-greater", one <= other},
                 {"not-less", one >= other},
                 {"unequal", one != other},
                 {"multiple", divides},
                 {"not-multiple", !divides},
                 {"sum-past-32-bits", is_past_32_bits(one + other)},
                 {"product-past-32-bits", is_past_32_bits(one * other)}},
                "name", name, other_name);
      }
    }
    if (scalars_.size() > 2 && distinct.size() < scalars_.size())
      traits_.push_back({{"trait.two-numbers-equal"}});
  }

  /// For what has no name, such as a command.
  void add_text(const std::string& input) {
    const std::vector<std::string> lines = text::split(input, '\n');
    if (input.empty()) traits_.push_back({{"trait.empty-input"}});
    if (!input.ends_with('\n')) traits_.push_back({{"trait.no-final-newline"}});
    add_quantity("lines", "", std::to_string(lines.size()));
    if (!lines.empty())
      add_quantity("widest-line", "",
                   std::to_string(std::ranges::max_element(lines, {}, &std::string::size)->size()));
    std::map<std::string, std::size_t> words;
    for (const std::string& line : lines) {
      const std::string word = line.substr(0, line.find(' '));
      if (lines.size() > 1 && !word.empty() && word.size() <= longest_word &&
          std::ranges::all_of(word, text::is_letter))
        ++words[word];
    }
    if (words.size() > most_words) return;
    for (const auto& [word, count] : words) {
      add("line-starts-with", "name", "", word);
      add_quantity("commands", word, std::to_string(count));
    }
  }

  void add_calls(const std::string& input) {
    std::map<std::string, std::size_t> counts;
    for (const calls::Term& line : calls::read_script(input))
      counts[line.is_call() ? line.function() : ""] += 1;
    counts.erase("");
    for (const auto& [function, count] : counts) {
      add("is-called", "name", function);
      add_quantity("calls", function, std::to_string(count));
    }
  }

  /// Without a description, all the input's numbers are one list.
  void add_unnamed(const std::string& input) {
    std::vector<long double> numbers;
    for (const std::string& token : text::tokens_of(input)) {
      if (text::is_number_token(token)) numbers.push_back(number_of(token));
    }
    add_quantity("numbers", "", std::to_string(numbers.size()));
    for (const std::string& key : held_by(numbers, tests_of_number).first) add(key, "some-number", "");
  }

 private:
  void add(const std::string& key, const std::string& subject, const std::string& name,
           const std::string& other = "") {
    traits_.push_back(
        {{"trait." + key, {{"subject", "trait.of." + subject}, {"name", name}, {"other", other}}}});
  }

  void add_all(const Tests& tests, const std::string& subject, const std::string& name,
               const std::string& other = "") {
    for (const auto& [key, holds] : tests) {
      if (holds) add(key, subject, name, other);
    }
  }

  void add_quantity(const std::string& subject, const std::string& name, const std::string& value) {
    static const std::set<std::string> extents{"calls", "count", "length", "lines", "numbers"};
    traits_.push_back({{"trait.of." + subject, {{"name", name}}}, value, extents.contains(subject)});
  }

  void add_count(const std::string& subject, const std::string& name, std::size_t count) {
    add_quantity(subject, name, std::to_string(count));
    add(count % 2 == 0 ? "even" : "odd", subject, name);
  }

  void add_divisors(const std::string& name, long long number) {
    const long long root = number < 0 ? 0 : std::llround(std::sqrt(static_cast<long double>(number)));
    add_all({{"even", number % 2 == 0},
             {"odd", number % 2 != 0},
             {"square", root * root == number},
             {"power-of-two", number > 0 && (number & (number - 1)) == 0}},
            "name", name);
    if (static_cast<long double>(number) < most_tested_for_prime)
      add(is_prime(number) ? "prime" : "not-prime", "name", name);
    for (const int divisor : {3, 4, 5, 9, 10, 60, 100, 400})
      add(number % divisor == 0 ? "multiple" : "not-multiple", "name", name, std::to_string(divisor));
  }

  /// The keys of the tests that some of the values pass, and of those that all do.
  template <class Value, class Test>
  static std::pair<text::Tokens, text::Tokens> held_by(const std::vector<Value>& values, Test tests_of) {
    const Tests names = tests_of(Value());
    std::vector<std::size_t> counts(names.size());
    for (const Value& value : values) {
      const Tests tests = tests_of(value);
      for (std::size_t index = 0; index < tests.size(); ++index)
        counts[index] += tests[index].second ? 1U : 0U;
    }
    std::pair<text::Tokens, text::Tokens> keys;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (counts[index] > 0) keys.first.emplace_back(names[index].first);
      if (counts[index] == values.size()) keys.second.emplace_back(names[index].first);
    }
    return keys;
  }

  template <class Value, class Test>
  void add_some_and_every(const std::vector<Value>& values, Test tests_of, const std::string& name) {
    const auto [some, every] = held_by(values, tests_of);
    for (const std::string& key : some) add(key, "some", name);
    for (const std::string& key : every) add(key, "every", name);
    add_all(tests_of(values.front()), "first", name);
    add_all(tests_of(values.back()), "last", name);
  }

  void add_order(const std::string& name, const std::vector<long double>& numbers) {
    const auto [least, most] = std::ranges::minmax(numbers);
    long double sum = 0;
    for (const long double number : numbers) sum += number;
    add_all({{"sorted", std::ranges::is_sorted(numbers)},
             {"not-sorted", !std::ranges::is_sorted(numbers)},
             {"falling", std::ranges::is_sorted(numbers, std::greater())},
             {"first-is-largest", numbers.front() == most},
             {"first-is-smallest", numbers.front() == least},
             {"first-not-largest", numbers.front() != most},
             {"first-not-smallest", numbers.front() != least},
             {"last-is-largest", numbers.back() == most},
             {"last-is-smallest", numbers.back() == least},
             {"last-not-largest", numbers.back() != most},
             {"last-not-smallest", numbers.back() != least},
             {"largest-repeats", std::ranges::count(numbers, most) > 1},
             {"smallest-repeats", std::ranges::count(numbers, least) > 1},
             {"total-past-32-bits", is_past_32_bits(sum)}},
            "name", name);
  }

  void add_texts(const std::string& name, const std::vector<std::string>& values,
                 const std::set<std::string_view>& distinct) {
    for (const std::string_view value : distinct) {
      if (distinct.size() <= most_words && value.size() <= longest_word)
        add("is-text", "some", name, std::string(value));
    }
    add_some_and_every(values, tests_of_text, name);
    add_quantity("longest", name, std::to_string(std::ranges::max(values, {}, &std::string::size).size()));
    add_characters(values, "some", name);
  }

  void add_characters(const std::vector<std::string>& values, const std::string& subject,
                      const std::string& name) {
    std::array<bool, 256> has{};
    for (const std::string& value : values) {
      for (const char character : value) has.at(static_cast<unsigned char>(character)) = true;
    }
    for (char character = '!'; character <= '~'; ++character) {
      if (has.at(static_cast<std::size_t>(character))) add("has-character", subject, name, {character});
    }
  }

  std::vector<Trait> traits_;
  std::vector<std::pair<std::string, long double>> scalars_;
};

struct Sampled {
  std::once_flag once;
  Shapes shapes;
};

}  // namespace
}  // namespace traits

std::function<std::vector<Trait>(const Input&)> traits_by(std::optional<description::Description> described) {
  return
      [described = std::move(described), sampled = std::make_shared<traits::Sampled>()](const Input& input) {
        const description::Case& written = own_input(input).written;
        traits::Lister lister;
        const bool has_calls = described && !described->calls().empty();
        if (has_calls) lister.add_calls(written.text);
        if (described && written.choices) {
          std::call_once(sampled->once, [&] { sampled->shapes = traits::shapes_of(*described); });
          const std::vector<description::Named> named = described->values(written);
          std::set<std::string> lists;
          lister.add_traits(traits::of_graphs(described->graphs(written)));
          for (const auto& [name, values, dates] : named) {
            const auto shape = sampled->shapes.find(name);
            if (shape == sampled->shapes.end()) continue;
            if (shape->second.is_list || values.size() > 1) lists.insert(name);
            if (!dates.empty()) continue;
            if (lists.contains(name)) {
              lister.add_list(name, values, shape->second);
            } else {
              lister.add_scalar(name, values.front(), shape->second);
            }
          }
          lister.add_comparisons();
          lister.add_traits(traits::of_dates(named, lists));
          lister.add_traits(traits::of_commands(described->commands(written)));
        } else if (!described) {
          lister.add_unnamed(written.text);
        }
        if (!has_calls) lister.add_text(written.text);
        return lister.take();
      };
}

}  // namespace gabarito::authored
