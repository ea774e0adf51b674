// What kind of value stands at one place of the examples, and within which bounds.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/authored/draft/parts.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/encoding.hpp"

namespace gabarito::authored::drafting {
namespace {

/// A bound is put on an earlier number when the examples would keep to it by chance once in 2^2 times. That
/// is little, but a needless bound only narrows the inputs, and a missing one lets an index run past its
/// list.
constexpr double convincing_bits = 2;
constexpr std::size_t least_bounded = 4;
constexpr std::size_t most_choices = 12;

bool all_digits(std::string_view word) { return !word.empty() && std::ranges::all_of(word, text::is_digit); }

long double magnitude(std::string_view number) { return std::strtold(std::string(number).c_str(), nullptr); }

std::size_t decimals_in(std::string_view number) {
  return number.size() - std::min(number.find('.'), number.size() - 1) - 1;
}

/// Exact, for any number of digits.
bool is_less(std::string_view one, std::string_view other) {
  if (one.starts_with('-') != other.starts_with('-')) return one.starts_with('-');
  if (one.starts_with('-')) return is_less(other.substr(1), one.substr(1));
  const auto whole = [](std::string_view number) { return std::min(number.find('.'), number.size()); };
  return std::pair(whole(one), one) < std::pair(whole(other), other);
}

/// The earlier integer that bounds all the values from above or below, and the bits that knowing it saves.
std::optional<std::pair<std::string, double>> earlier_bound(const std::vector<Seen>& values,
                                                            const Scope& scope, long long least,
                                                            long long most, bool above) {
  std::optional<std::pair<std::string, double>> best;
  for (std::size_t name = 0; name < scope.size(); ++name) {
    double saved = 0;
    bool is_near = false;
    const bool holds = std::ranges::all_of(values, [&](const Seen& seen) {
      const long long bound = (*seen.known)[name];
      const long long value = *small_integer(seen.text);
      if (above ? value > bound : value < bound) return false;
      is_near = is_near || std::abs(value - bound) <= 1;
      saved += range_bits(least, most) -
               (above ? range_bits(least, std::min(bound, most)) : range_bits(std::max(bound, least), most));
      return true;
    });
    if (holds && is_near && values.size() >= least_bounded &&
        saved >= (best ? best->second : convincing_bits))
      best.emplace(scope[name], saved);
  }
  return best;
}

Field describe_numbers(const std::vector<Seen>& values, const Scope& scope) {
  const auto [low, high] = std::ranges::minmax(values, is_less, &Seen::text);
  std::size_t decimals = 0;
  for (const Seen& seen : values) decimals = std::max(decimals, decimals_in(seen.text));
  const auto written = [&](std::string_view number) {
    const std::size_t own = decimals_in(number);
    return std::string(number) + (own == 0 && decimals > 0 ? "." : "") + std::string(decimals - own, '0');
  };
  std::string least = written(low.text);
  std::string most = written(high.text);
  const long double scale = std::pow(10.0L, static_cast<long double>(decimals));
  Field field{decimals > 0 ? Marks::Kind::real : Marks::Kind::integer, ""};
  field.bits = field_bits + static_cast<double>(values.size()) *
                                range_bits(magnitude(least) * scale, magnitude(most) * scale);
  // Without a price on its bounds, a field of its own would always suit a few values best.
  field.bits += 2 * static_cast<double>(std::min(least.size(), most.size()) + most.size());
  const auto from = small_integer(least);
  const auto to = small_integer(most);
  for (const bool above : {true, false}) {
    const auto bound = from && to ? earlier_bound(values, scope, *from, *to, above) : std::nullopt;
    if (!bound) continue;
    (above ? most : least) = bound->first;

    field.guesses.push_back({above ? "draft.at-most" : "draft.at-least", {{"bound", bound->first}}});
    break;
  }
  field.type = (decimals > 0 ? "real " : "int ") + least + ".." + most;
  return field;
}

std::string escaped(char32_t character) {
  if (character == '\t') return "\\t";
  if (character < ' ' || character == 0x7f) return fmt::format("\\x{:02x}", static_cast<int>(character));
  std::string written;
  if (std::u32string_view(U"\\/[]^-").find(character) != std::u32string_view::npos) written = "\\";
  text::append_utf8(written, character);
  return written;
}

/// The characters of some texts, and their lengths.
struct Alphabet {
  std::map<char32_t, std::size_t> counts;
  std::vector<long long> lengths;

  explicit Alphabet(const std::vector<Seen>& values) {
    for (const Seen& seen : values) {
      lengths.push_back(0);
      for (std::string_view rest = seen.text; !rest.empty(); ++lengths.back())
        ++counts[text::take_character(rest)];
    }
  }

  /// As a class, with its size. A few letters that keep coming back, as in DNA, stay as they are; others
  /// stand for their whole range.
  std::pair<std::string, double> as_class() const {
    constexpr std::size_t few = 4;
    std::map<char32_t, std::size_t> rest = counts;
    std::string written;
    double size = 0;
    for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
      const auto first = rest.lower_bound(static_cast<char32_t>(range[0]));
      const auto last = rest.upper_bound(static_cast<char32_t>(range[2]));
      const auto different = static_cast<std::size_t>(std::distance(first, last));
      std::size_t total = 0;
      for (auto entry = first; entry != last; ++entry) total += entry->second;
      const bool is_beside_marks = different <= 2 && rest.contains('#');
      if (different == 0 || is_beside_marks || (different <= few && total >= few * different)) continue;
      written += range;
      size += range[2] - range[0] + 1;
      rest.erase(first, last);
    }
    for (const auto& entry : rest) written += escaped(entry.first);
    if (written.empty()) return {"[a-z]", 1};
    return {"[" + written + "]", size + static_cast<double>(rest.size())};
  }

  double bits() const {
    double total = 0;
    for (const long long length : lengths) total += static_cast<double>(length);
    // A few capitals or marks make text no harder to tell.
    constexpr double letters = 26;
    return total * std::log2(std::min(as_class().second, letters) + 1);
  }
};

std::string times(long long least, long long most) {
  if (least == most) return least == 1 ? "" : fmt::format("{{{}}}", least);
  return fmt::format("{{{},{}}}", least, most);
}

/// For texts of at most `longest` characters whose words stand one space apart.
void describe_words(const std::vector<Seen>& values, long long longest, Field& field) {
  std::vector<Seen> words;
  std::vector<long long> counts;
  for (const Seen& seen : values) {
    const std::vector<std::string_view> own = words_in(seen.text);
    for (const std::string_view word : own) words.push_back({word, seen.known});
    counts.push_back(static_cast<long long>(own.size()));
  }
  const Alphabet alphabet(words);
  const auto [shortest_word, longest_word] = std::ranges::minmax(alphabet.lengths);
  const auto [fewest, most] = std::ranges::minmax(counts);
  const std::string word = alphabet.as_class().first + times(shortest_word, longest_word);
  const std::string all = word + "( " + word + ")" + times(std::max(fewest - 1, 0LL), most - 1);
  field.type = fewest == 0 ? "/(" + all + ")?/" : "/" + all + "/";
  if (most * (longest_word + 1) - 1 > longest) field.longest = longest;
}

/// For values such as times and dates, which have digits and marks in the same places. Each digit keeps to
/// those that stood in its place.
std::optional<Field> describe_template(const std::vector<Seen>& values) {
  const std::string_view first = values.front().text;
  if (all_digits(first) || std::ranges::none_of(first, text::is_digit)) return std::nullopt;
  Field field{Marks::Kind::text, "/", field_bits};
  for (std::size_t place = 0; place < first.size(); ++place) {
    char least = first[place];
    char most = least;
    for (const Seen& seen : values) {
      if (seen.text.size() != first.size()) return std::nullopt;
      least = std::min(least, seen.text[place]);
      most = std::max(most, seen.text[place]);
    }
    if (text::is_digit(least) && text::is_digit(most)) {
      field.type += least == most ? std::string{least} : fmt::format("[{}-{}]", least, most);
    } else if (text::is_upper(least) && text::is_upper(most)) {
      field.type += "[A-Z]";
    } else if (least == most && least > ' ' && !text::is_letter(least)) {
      field.type += least == ':' ? ":" : "[" + escaped(static_cast<char32_t>(least)) + "]";
    } else {
      return std::nullopt;
    }
    field.bits += 1 + static_cast<double>(values.size()) * range_bits(least, most);
  }
  field.type += "/";
  return field;
}

std::optional<Field> describe_choice(const std::vector<Seen>& values) {
  std::set<std::string_view> different;
  for (const Seen& seen : values) {
    different.insert(seen.text);
    if (different.size() > most_choices) return std::nullopt;
  }
  const bool are_signs = std::ranges::all_of(different, [](std::string_view word) {
    return word.size() == 1 && !text::is_lower(word[0]) && !text::is_digit(word[0]);
  });
  const auto is_control = [](char c) { return c >= 0 && c < ' '; };
  if (values.size() < 2 * different.size() && !are_signs) return std::nullopt;
  Field field{Marks::Kind::choice, "", field_bits, {}, different.size() == 1};
  for (const std::string_view word : different) {
    if (std::ranges::any_of(word, is_control)) return std::nullopt;
    field.type += (field.type.empty() ? "" : " | ") + quoted_text(word);
    field.bits += 6 * static_cast<double>(word.size());
  }
  field.bits += static_cast<double>(values.size()) * std::log2(different.size());
  return field;
}

}  // namespace

bool is_plain_integer(std::string_view word) {
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  return word == "0" || (all_digits(digits) && digits[0] != '0');
}

bool is_plain_number(std::string_view word) {
  const std::size_t point = word.find('.');
  if (point == std::string_view::npos) return is_plain_integer(word);
  return (is_plain_integer(word.substr(0, point)) || word.starts_with("-0.")) &&
         all_digits(word.substr(point + 1));
}

std::optional<long long> small_integer(std::string_view word) {
  constexpr std::size_t most_digits = 15;
  if (word.size() > most_digits || !is_plain_integer(word)) return std::nullopt;
  return std::stoll(std::string(word));
}

std::vector<std::string_view> words_in(std::string_view line) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0; (start = line.find_first_not_of(" \t", start)) != std::string_view::npos;) {
    words.push_back(line.substr(start, line.find_first_of(" \t", start) - start));
    start += words.back().size();
  }
  return words;
}

Field describe_text(const std::vector<Seen>& values, const Scope& scope) {
  const Alphabet alphabet(values);
  const std::string letters = alphabet.as_class().first;
  const auto [least, most] = std::ranges::minmax(alphabet.lengths);
  Field field{Marks::Kind::text, "", field_bits + alphabet.bits()};
  const auto length = equal_known(values, scope, [&](std::size_t at, auto) { return alphabet.lengths[at]; });
  if (length && most > 1) {
    field.type = "/" + letters + "{" + Marks::as_count(scope[*length]) + "}/";
    field.guesses.push_back({"draft.length", {{"name", scope[*length]}}});
    return field;
  }
  field.bits += 1 + static_cast<double>(values.size()) * range_bits(least, most);
  const bool is_spaced_freely = std::ranges::any_of(values, [](const Seen& seen) {
    return seen.text.starts_with(' ') || seen.text.ends_with(' ') ||
           seen.text.find("  ") != std::string_view::npos;
  });
  if (letters == "[a-z]") {
    field.type = fmt::format("word {}..{}", least, most);
  } else if (!alphabet.counts.contains(' ') || alphabet.counts.contains('\t') || is_spaced_freely) {
    field.type = "/" + letters + times(least, most) + "/";
  } else {
    describe_words(values, most, field);
  }
  return field;
}

Field describe_values(const std::vector<Seen>& values, const Scope& scope) {
  if (std::ranges::all_of(values, is_plain_number, &Seen::text)) return describe_numbers(values, scope);
  Field best = describe_text(values, scope);
  // A grid's rows may repeat, and are no list of choices for that.
  if (!best.guesses.empty() || std::ranges::all_of(values, all_digits, &Seen::text)) return best;
  if (const std::optional<Field> choice = describe_choice(values)) return *choice;
  if (const std::optional<Field> shaped = describe_template(values)) return *shaped;
  return best;
}

}  // namespace gabarito::authored::drafting
