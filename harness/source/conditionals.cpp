#include "harness/source/conditionals.hpp"

#include "harness/source/conditional_loops.hpp"
#include "harness/source/outline.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::source {
namespace {

/// How far a pattern looks ahead, so that no input makes the search quadratic.
constexpr int ternary_reach = 200;

bool is_member(const Outline& code, std::size_t at, const Dialect& dialect) {
  // The `end` of one line says nothing about the `if` on the next.
  if (code.is_word(at - 1) && code.starts_line(at)) return false;
  return dialect.among(dialect.name_after, code.text(at - 1));
}

/// The key of an object, or a named argument: `{case: 1}`.
bool is_key(const Outline& code, std::size_t at) {
  return code.depth(at) > 0 && code.is(at - 1, {"{", ",", "("}) && code.is(at + 1, {":"});
}

bool is_conditional_word(const Outline& code, std::size_t at, const Dialect& dialect) {
  return (dialect.reserved || code[at].kind == Token::Kind::keyword) &&
         dialect.among(dialect.words, code.text(at)) && !is_member(code, at, dialect) && !is_key(code, at);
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

bool is_ternary(const Outline& code, std::size_t at, const Dialect& dialect) {
  if (dialect.ternary == Dialect::Ternary::never || code.text(at) != "?") return false;
  const bool after_member = code.is_word(at - 1) && is_member(code, at - 1, dialect);
  if (dialect.among(dialect.type_after, code.text(at - 1)) && !after_member) return false;
  return dialect.ternary == Dialect::Ternary::always || is_paired(code, at);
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

std::vector<Construct> find_conditionals(const std::vector<Token>& tokens, const Dialect& dialect) {
  const Outline code(tokens);
  const std::vector<bool> in_enum = enum_cases(code);
  std::vector<Construct> found;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const Token& token = code[at];
    if (is_ternary(code, at, dialect)) found.push_back({token.line, "?:", false});
    if (!code.is_word(at) || in_enum[at]) continue;
    if (is_conditional_word(code, at, dialect)) {
      found.push_back({token.line, text::lower_case(token.text), false});
    } else if (dialect.among(dialect.loops, token.text) && stands_in_for_if(code, at, dialect)) {
      found.push_back({token.line, text::lower_case(token.text), true});
    }
  }
  return found;
}

}  // namespace gabarito::source
