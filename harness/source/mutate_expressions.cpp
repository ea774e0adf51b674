#include <algorithm>
#include <charconv>
#include <map>

#include "harness/source/mutate_sites.hpp"

namespace gabarito::source {
namespace {

using Replacements = std::multimap<std::string_view, std::string_view>;

void replace_from(EditSites& sites, Edit::Kind kind, std::size_t at, const Replacements& table) {
  const auto [first, last] = table.equal_range(sites.code.text(at));
  for (auto entry = first; entry != last; ++entry) sites.replace(kind, {at, at + 1}, entry->second);
}

bool ends_operand(const Outline& code, std::size_t at) {
  return code[at].kind == Token::Kind::name || code.is_number(at) || code.is_string(at) ||
         code.is(at, {")", "]", "++", "--"});
}

/// The `>` that closes the type arguments which open at `at`, as in `map<int, char>`; else `at`.
std::size_t end_of_type_arguments(const EditSites& sites, std::size_t at) {
  const Outline& code = sites.code;
  if (sites.indented || code.text(at) != "<") return at;
  std::size_t end = at + 1;
  while (code.is_word(end) || code.is(end, {"::", ",", "?", "<", "*"})) ++end;
  return code.is(end, {">", ">>"}) ? end : at;
}

/// The star of `int *p`, `int* p` or `(char *)`, and either half of Python's `//` and `**`.
bool is_not_arithmetic(const EditSites& sites, std::size_t at) {
  const Outline& code = sites.code;
  if (!code.is(at, {"*", "/"})) return false;
  const bool space_before = sites.end_of(at - 1) < code[at].offset;
  const bool space_after = sites.end_of(at) < code[at + 1].offset;
  return code.is(at + 1, {"*", "/", ")"}) || (code.text(at) == "*" && space_before != space_after);
}

void edit_operator(EditSites& sites, std::size_t at) {
  static const Replacements binary{{"<", "<="},    {"<", ">"},   {"<=", "<"},   {"<=", "=="}, {">", ">="},
                                   {">", "<"},     {">=", ">"},  {">=", "=="},  {"==", "!="}, {"==", "<="},
                                   {"==", ">="},   {"!=", "=="}, {"!=", "<"},   {"!=", ">"},  {"===", "!=="},
                                   {"!==", "==="}, {"+", "-"},   {"-", "+"},    {"*", "+"},   {"/", "*"},
                                   {"%", "/"},     {"+=", "-="}, {"+=", "="},   {"-=", "+="}, {"-=", "="},
                                   {"&&", "||"},   {"||", "&&"}, {"and", "or"}, {"or", "and"}};
  static const Replacements anywhere{{"++", "--"}, {"--", "++"}, {"!", ""}, {"not", ""}};
  static const Replacements prefix{{"-", ""}};
  static const Replacements called{
      {"min", "max"}, {"max", "min"}, {"abs", ""}, {"all", "any"}, {"any", "all"}};

  const Outline& code = sites.code;
  const auto kind = Edit::Kind::operation;
  replace_from(sites, kind, at, anywhere);
  if (code.text(at + 1) == "(" && !(code.text(at) == "abs" && code.is(at - 1, {".", "::"})))
    replace_from(sites, kind, at, called);
  if (!ends_operand(code, at - 1) && !code.is(at - 1, {"null", "none", "true", "false"})) {
    replace_from(sites, kind, at, prefix);
  } else if (!is_not_arithmetic(sites, at)) {
    replace_from(sites, kind, at, binary);
  }
}

/// Up to two other texts of the tokens around `at` that are `alike`, nearest first.
template <class Alike>
std::vector<std::string_view> neighbours_of(const Outline& code, std::size_t at, Alike alike) {
  constexpr std::size_t farthest = 60;
  std::vector<std::string_view> found;
  for (std::size_t distance = 1; distance <= farthest; ++distance) {
    for (const std::size_t other : {at - distance, at + distance}) {
      const std::string_view text = code.text(other);
      if (found.size() < 2 && alike(other) && text != code.text(at) &&
          std::find(found.begin(), found.end(), text) == found.end()) {
        found.push_back(text);
      }
    }
  }
  return found;
}

void edit_constant(EditSites& sites, std::size_t at) {
  static const Replacements truths{
      {"true", "false"}, {"false", "true"}, {"True", "False"}, {"False", "True"}};
  const Outline& code = sites.code;
  const auto kind = Edit::Kind::constant;
  const std::string_view text = code.text(at);
  replace_from(sites, kind, at, truths);

  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc{} && end == text.data() + text.size() && (text == "0" || text.front() != '0')) {
    sites.replace(kind, {at, at + 1}, std::to_string(std::uint64_t{value} + 1));
    if (value > 0) sites.replace(kind, {at, at + 1}, std::to_string(value - 1));
  }

  const auto is_character = [&](std::size_t other) {
    const std::string_view quoted = code.text(other);
    return code.is_string(other) && quoted.size() == 3 && quoted.front() == text.front() &&
           quoted.back() == quoted.front();
  };
  if (!is_character(at)) return;
  for (const std::string_view other : neighbours_of(code, at, is_character))
    sites.replace(kind, {at, at + 1}, other);
}

bool opens_subscript(const Outline& code, std::size_t at) {
  return code.text(at) == "[" && code.partner(at) > at + 1 && ends_operand(code, at - 1) &&
         !code.starts_line(at);
}

/// A variable with which a subscript starts.
bool is_index_variable(const Outline& code, std::size_t at) {
  return code[at].kind == Token::Kind::name && opens_subscript(code, at - 1) &&
         code.is(at + 1, {"]", "+", "-"});
}

void edit_index(EditSites& sites, std::size_t at) {
  const Outline& code = sites.code;
  const auto kind = Edit::Kind::index;
  if (is_index_variable(code, at)) {
    const auto alike = [&](std::size_t other) { return is_index_variable(code, other); };
    for (const std::string_view other : neighbours_of(code, at, alike))
      sites.replace(kind, {at, at + 1}, other);
  }
  if (!opens_subscript(code, at)) return;
  const Span inside{at + 1, code.partner(at)};
  // A lone literal is a constant, and a slice has no one index.
  if (inside.size() == 1 && !code.is_word(inside.begin)) return;
  for (std::size_t part = inside.begin; part < inside.end; part = code.skip(part)) {
    if (code.is(part, {":", "::", ","})) return;
  }
  for (const char* shift : {" + 1", " - 1"}) sites.replace(kind, inside, sites.text(inside) + shift);
  if (opens_subscript(code, inside.end + 1)) {
    const Span second{inside.end + 2, code.partner(inside.end + 1)};
    sites.replace(kind, {inside.begin, second.end}, sites.text(second) + "][" + sites.text(inside));
  }
}

/// Whether an operand of the logical operator at `joint` cannot hold the token at `at`.
bool bounds_operand(const Outline& code, std::size_t joint, std::size_t at) {
  if (code.is(at, {"&&", "and"})) return code.is(joint, {"&&", "and"});
  return at >= code.size() || code.depth(at) < code.depth(joint) ||
         code.is(at, {"||", "or", ",", ";", "?", ":", "=", "+=", "-=", "=>", "->", "return", "if", "elif",
                      "else", "while", "for"});
}

void drop_operands(EditSites& sites, std::size_t joint) {
  const Outline& code = sites.code;
  const auto new_line = [&](std::size_t at) { return code.starts_line(at); };
  std::size_t begin = joint;
  while (!new_line(begin) && !bounds_operand(code, joint, begin - 1)) {
    begin = code.closes(begin - 1) ? code.partner(begin - 1) : begin - 1;
  }
  std::size_t end = joint + 1;
  while (!new_line(end) && !bounds_operand(code, joint, end)) end = code.skip(end);
  if (begin == joint || end == joint + 1) return;
  // In a chain, the operator before has dropped this left operand already.
  if (code.text(begin - 1) != code.text(joint))
    sites.replace(Edit::Kind::condition, {begin, end}, sites.text({joint + 1, end}));
  sites.replace(Edit::Kind::condition, {begin, end}, sites.text({begin, joint}));
}

void drop_condition(EditSites& sites, std::size_t at) {
  const Outline& code = sites.code;
  if (code.is(at, {"&&", "||", "and", "or"})) drop_operands(sites, at);
  if (!code.is(at, {"if", "elif"})) return;
  Span condition{at + 2, code.partner(at + 1)};
  if (sites.indented) {
    condition = {at + 1, at + 1};
    while (!code.starts_line(condition.end) && !code.closes(condition.end) &&
           !code.is(condition.end, {":", "else", "for"})) {
      condition.end = code.skip(condition.end);
    }
  }
  // True in every language, with no header.
  sites.replace(Edit::Kind::condition, condition, "1 == 1");
}

}  // namespace

void edit_expressions(EditSites& sites) {
  for (std::size_t at = 0; at < sites.code.size(); ++at) {
    if (const std::size_t end = end_of_type_arguments(sites, at); end != at) {
      at = end;
      continue;
    }
    edit_operator(sites, at);
    edit_constant(sites, at);
    edit_index(sites, at);
    drop_condition(sites, at);
  }
}

}  // namespace gabarito::source
