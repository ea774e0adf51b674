#include "harness/source/conditional_loops.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <vector>

namespace gabarito::source {
namespace {

/// A stand-in for an `if` is short. The bound also keeps nested loops from costing quadratic time.
constexpr std::size_t longest_loop = 400;

struct Loop {
  Span condition;
  Span body;
  std::vector<Span> statements;  ///< Those of the body that run on every turn.
};

Span without_parentheses(const Outline& code, Span span) {
  while (span.size() >= 2 && code.is(span.begin, {"("}) && code.partner(span.begin) == span.end - 1) {
    span = {span.begin + 1, span.end - 1};
  }
  return span;
}

/// The first of `texts` in `span` outside brackets, or its end.
std::size_t find(const Outline& code, Span span, std::initializer_list<std::string_view> texts) {
  for (std::size_t at = span.begin; at < span.end; at = code.skip(at)) {
    if (code.is(at, texts)) return at;
  }
  return span.end;
}

/// Like Outline::skip, but over Pascal's blocks too.
std::size_t skip_block(const Outline& code, std::size_t at, std::size_t limit) {
  int open = 0;
  do {
    if (code.is(at, {"begin", "try", "repeat", "case"})) ++open;
    if (code.is(at, {"end", "until"})) --open;
    at = code.skip(at);
  } while (open > 0 && at < limit);
  return at;
}

std::optional<Loop> read_braces(const Outline& code, Span rest) {
  // The tail of a do-while has no body of its own.
  const std::size_t before = rest.begin - 2;
  if (code.is(before, {"}"}) && code.is(code.partner(before) - 1, {"do"})) return std::nullopt;
  std::size_t body = code.skip(rest.begin);
  const bool parenthesised = code.is(rest.begin, {"("}) && (code.is_word(body) || code.is(body, {"{", "++"}));
  if (!parenthesised) body = find(code, rest, {"{", ";"});
  Loop loop{{rest.begin, body}, {body + 1, code.partner(body)}, {}};
  if (!code.is(body, {"{"})) loop.body = {body, find(code, {body, rest.end}, {";", "}"})};
  std::size_t start = loop.body.begin;
  for (std::size_t at = start; at < std::min(loop.body.end, rest.end); at = code.skip(at)) {
    const std::size_t next = code.skip(at);
    const bool ends_line =
        code.starts_line(next) && code.is_word(next) &&
        (code[at].kind != Token::Kind::symbol || code.opens(at) || code.is(at, {"++", "--"}));
    if (code.is(at, {";", ",", "{"}) || ends_line || next >= loop.body.end) {
      loop.statements.push_back({start, code.is(at, {";", ","}) ? at : next});
      start = next;
    }
  }
  return loop;
}

std::optional<Loop> read_indentation(const Outline& code, Span rest) {
  const std::size_t colon = find(code, rest, {":"});
  Loop loop{{rest.begin, colon}, {colon + 1, colon + 1}, {}};
  bool at_top = true;
  std::size_t start = loop.body.begin;
  for (std::size_t& at = loop.body.end; at < rest.end;) {
    const bool semicolon = code.is(at, {";"});
    const std::size_t next = code.skip(at);
    if (semicolon || code.starts_line(next)) {
      if (at_top) loop.statements.push_back({start, semicolon ? at : next});
      start = next;
    }
    at = next;
    if (!code.starts_line(at)) continue;
    if (code[at].column <= code[rest.begin - 1].column) break;
    at_top = code[at].column == code[loop.body.begin].column;
  }
  return loop;
}

std::optional<Loop> read_begin_end(const Outline& code, Span rest) {
  const std::size_t body = find(code, rest, {"do"}) + 1;
  Loop loop{{rest.begin, body - 1}, {body + 1, skip_block(code, body, rest.end) - 1}, {}};
  if (!code.is(body, {"begin"})) loop.body = {body, find(code, {body, rest.end}, {";", "end"})};
  std::size_t start = loop.body.begin;
  for (std::size_t at = start; at <= std::min(loop.body.end, rest.end); at = skip_block(code, at, rest.end)) {
    if (at != loop.body.end && !code.is(at, {";"})) continue;
    loop.statements.push_back({start, at});
    start = at + 1;
  }
  return loop;
}

std::optional<long> constant(const Outline& code, Span span) {
  const bool negative = code.is(span.begin, {"-"});
  if (span.size() != (negative ? 2U : 1U)) return std::nullopt;
  const std::size_t at = span.end - 1;
  if (code.is(at, {"true"})) return 1;
  if (code.is(at, {"false", "none", "null", "nil"})) return 0;
  std::string_view text = code.text(at);
  if (code.is_string(at)) {
    // Any value will do that keeps the order of the digits.
    if (text.size() == 2) return 0;
    return text.size() == 3 ? std::optional<long>(text[1]) : std::nullopt;
  }
  long value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{}) return std::nullopt;
  return negative ? -value : value;
}

bool holds(long left, std::string_view relation, long right) {
  if (relation == "<") return left < right;
  if (relation == ">") return left > right;
  if (relation == "<=") return left <= right;
  if (relation == ">=") return left >= right;
  return (left == right) != (relation == "!=" || relation == "!==" || relation == "<>");
}

/// The statement that last mentions `variable`, if it runs on every turn and starts with it or steps it.
std::optional<Span> last_mention(const Outline& code, const Loop& loop, Span variable) {
  if (variable.size() == 0 || !code.is_word(variable.begin)) return std::nullopt;
  std::optional<Span> found;
  for (std::size_t at = loop.body.begin; at < loop.body.end; ++at) {
    if (!code.repeats(variable, at) || (found && at < found->end)) continue;
    const auto own = std::find_if(loop.statements.begin(), loop.statements.end(), [&](Span statement) {
      return statement.begin == at || (statement.begin + 1 == at && code.is(at - 1, {"++", "--"})) ||
             (statement.begin + 2 == at && code.is(at - 2, {"inc", "dec"}));
    });
    found = own == loop.statements.end() ? std::nullopt : std::optional(*own);
  }
  return found;
}

/// Whether a turn of the loop leaves `variable relation bound` false.
bool falsifies(const Outline& code, const Loop& loop, Span variable, std::string_view relation,
               std::optional<long> bound) {
  const auto statement = last_mention(code, loop, variable);
  if (!statement) return false;
  // After `t[i] = 0; i++` the condition is about another element.
  for (std::size_t index = variable.begin + 1; index < variable.end; ++index) {
    if (last_mention(code, loop, {index, index + 1})) return false;
  }
  const bool equality = relation == "==" || relation == "===" || relation == "=" || relation == "is";
  if (!code.repeats(variable, statement->begin)) return equality && bound;
  const std::size_t sign = statement->begin + variable.size();
  if (sign >= statement->end) return false;
  Span value{sign + 1, statement->end};
  if (code.is(sign, {"++", "--", "+=", "-="})) return equality && bound;
  if (!code.is(sign, {"=", ":="})) return false;
  if (code.repeats(variable, value.begin) && code.is(value.begin + variable.size(), {"+", "-"})) {
    return equality && bound;
  }
  const auto assigned = constant(code, value);
  return assigned && (bound ? !holds(*assigned, relation, *bound) : equality);
}

bool falsifies(const Outline& code, const Loop& loop, Span term) {
  term = without_parentheses(code, term);
  const std::size_t at = find(code, term, {"==", "===", "=", "is", "!=", "!==", "<>", "<", ">", "<=", ">="});
  if (at == term.end) {
    if (!code.is(term.begin, {"!", "not"})) return falsifies(code, loop, term, "!=", 0);
    return falsifies(code, loop, without_parentheses(code, {term.begin + 1, term.end}), "==", 0);
  }
  if (code.is(at + 1, {"not"})) return false;
  const Span left{term.begin, at};
  const Span right{at + 1, term.end};
  if (falsifies(code, loop, left, code.text(at), constant(code, right))) return true;
  return code.is(at, {"==", "===", "="}) && falsifies(code, loop, right, "==", constant(code, left));
}

}  // namespace

bool stands_in_for_if(const Outline& code, std::size_t at, const Dialect& dialect) {
  const Span rest{at + 1, std::min(code.size(), at + longest_loop)};
  const auto loop = dialect.blocks == Dialect::Blocks::braces        ? read_braces(code, rest)
                    : dialect.blocks == Dialect::Blocks::indentation ? read_indentation(code, rest)
                                                                     : read_begin_end(code, rest);
  if (!loop || loop->body.begin >= loop->body.end || loop->body.end >= at + longest_loop) return false;
  const Span condition = without_parentheses(code, loop->condition);
  if (condition.size() == 0 || constant(code, condition)) return false;
  if (find(code, condition, {";", "range"}) != condition.end) return false;
  for (std::size_t inner = loop->body.begin; inner < loop->body.end; ++inner) {
    // With a way round the last statement, the loop may well go on.
    if (code.is(inner, {"continue"}) || dialect.among(dialect.words, code.text(inner))) return false;
  }
  for (const Span statement : loop->statements) {
    if (dialect.among(dialect.exits, code.text(statement.begin))) return true;
  }
  if (find(code, condition, {"||", "or"}) != condition.end) return false;
  for (std::size_t begin = condition.begin; begin < condition.end;) {
    const std::size_t end = find(code, {begin, condition.end}, {"&&", "and"});
    if (falsifies(code, *loop, {begin, end})) return true;
    begin = end + 1;
  }
  return false;
}

}  // namespace gabarito::source
