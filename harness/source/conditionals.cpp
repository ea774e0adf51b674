#include "harness/source/conditionals.hpp"

#include <algorithm>

#include "harness/source/conditional_loops.hpp"
#include "harness/source/outline.hpp"

namespace gabarito::source {
namespace {

/// How far a pattern looks ahead, so that no input makes the search quadratic.
constexpr int ternary_reach = 200;

bool matches(const Token& token, std::string_view pattern) {
  if (token.kind != Token::Kind::string) return token.text == pattern;
  const auto unquoted = [](std::string_view text) {
    const std::size_t first = text.find_first_not_of("\"'", text.find_first_of("\"'"));
    return first == std::string_view::npos ? ""
                                           : text.substr(first, text.find_last_not_of("\"'") + 1 - first);
  };
  return pattern.starts_with('"') && unquoted(token.text) == unquoted(pattern);
}

bool is_spared(const Outline& code, std::size_t at, const Syntax& syntax) {
  return std::any_of(syntax.spared.begin(), syntax.spared.end(), [&](const Syntax::Words& run) {
    std::size_t next = at;
    return std::all_of(run.begin(), run.end(), [&](const auto& word) { return matches(code[next++], word); });
  });
}

bool is_member(const Outline& code, std::size_t at, const Syntax& syntax) {
  // The `end` of one line says nothing about the `if` on the next.
  if (code.is_word(at - 1) && code.starts_line(at)) return false;
  return syntax.among(syntax.name_after, code.text(at - 1));
}

/// The key of an object, or a named argument: `{case: 1}`.
bool is_key(const Outline& code, std::size_t at) {
  return code.depth(at) > 0 && code.is(at - 1, {"{", ",", "("}) && code.is(at + 1, {":"});
}

bool is_conditional_word(const Outline& code, std::size_t at, const Syntax& syntax) {
  return (syntax.reserved || code[at].kind == Token::Kind::keyword) &&
         syntax.among(syntax.words, code.text(at)) && !is_member(code, at, syntax) && !is_key(code, at) &&
         !is_spared(code, at, syntax);
}

/// Python's `match x:` and `case 1:`. No other statement starts with a name and ends with a colon. One that
/// goes on after its colon could be an annotation, so it counts only `in_block` of an earlier soft word.
bool is_soft_head(const Outline& code, std::size_t at, bool in_block) {
  if (code.depth(at) > 0 || !code.starts_line(at) || code.is(at + 1, {":", "=", "."})) return false;
  for (std::size_t next = at + 1; !code.starts_line(next); next = code.skip(next)) {
    if (code.is(next, {":"}) && (in_block || code.starts_line(next + 1))) return true;
  }
  return false;
}

/// Whether a `:` answers this `?`, in a language where it may also mark an optional type or value.
bool is_paired(const Outline& code, std::size_t at) {
  if (code.is(at + 1, {":", ">", "?", "."})) return false;
  // An optional method: `f?(): T` or `f?(a: A): T`.
  if (code.is(at + 1, {"("}) && code.is(code.skip(at + 1), {":"}) &&
      (code.is(at + 2, {")"}) || code.is(code.is(at + 3, {"?"}) ? at + 4 : at + 3, {":"})))
    return false;
  const bool stands_apart = code[at - 1].offset + code.text(at - 1).size() < code[at].offset;
  std::size_t next = at + 1;
  for (int step = 0; step < ternary_reach && next < code.size(); ++step, next = code.skip(next)) {
    if (code.is(next, {":"})) return true;
    if (code.closes(next) || code.is(next, {";", ",", "=", "=>"})) return false;
    if (!stands_apart && (code.starts_line(next) || code.is(next, {"{"}))) return false;
  }
  return false;
}

bool is_ternary(const Outline& code, std::size_t at, const Syntax& syntax) {
  if (syntax.ternary == Syntax::Ternary::never || code.text(at) != "?") return false;
  const bool after_member = code.is_word(at - 1) && is_member(code, at - 1, syntax);
  if (syntax.among(syntax.type_after, code.text(at - 1)) && !after_member) return false;
  return syntax.ternary == Syntax::Ternary::always || is_paired(code, at);
}

/// Marks the `case` words that declare the members of an enumeration, as in PHP and Swift.
std::vector<bool> enum_cases(const Outline& code) {
  std::vector<bool> marked(code.size());
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.is(at, {"enum"}) || !code.is_word(at + 1)) continue;
    std::size_t open = at + 2;
    while (!code.is(open, {"enum"}) && (code.is_word(open) || code.is(open, {":", ",", "\\"}))) ++open;
    if (!code.is(open, {"{"})) continue;
    for (std::size_t member = open + 1; member < code.partner(open); member = code.skip(member)) {
      marked[member] = code.is(member, {"case"});
    }
  }
  return marked;
}

}  // namespace

std::vector<Conditional> find_conditionals(const std::vector<Token>& tokens, const Syntax& syntax) {
  const Outline code(tokens);
  const std::vector<bool> in_enum = enum_cases(code);
  std::vector<Conditional> found;
  bool in_soft_block = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const Token& token = code[at];
    if (is_ternary(code, at, syntax)) found.push_back({token.line, "?:", false});
    if (!code.is_word(at) || in_enum[at]) continue;
    if (is_conditional_word(code, at, syntax)) {
      found.push_back({token.line, lower_case(token.text), false});
    } else if (syntax.among(syntax.soft_words, token.text) && is_soft_head(code, at, in_soft_block)) {
      in_soft_block = true;
      found.push_back({token.line, lower_case(token.text), false});
    } else if (syntax.among(syntax.loops, token.text) && stands_in_for_if(code, at, syntax)) {
      found.push_back({token.line, lower_case(token.text), true});
    }
  }
  return found;
}

}  // namespace gabarito::source
