#include <set>

#include "harness/source/mutate_sites.hpp"

namespace gabarito::source {
namespace {

/// In a language with indentation, a line goes on while a bracket is open.
std::vector<Span> code_lines(const EditSites& sites) {
  const Outline& code = sites.code;
  std::vector<Span> lines;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const bool goes_on = sites.indented && (code.depth(at) > 0 || code.closes(at));
    if (lines.empty() || (code.starts_line(at) && !goes_on)) lines.push_back({at, at});
    lines.back().end = at + 1;
  }
  return lines;
}

/// Makes two lines that follow each other change places. `moved` is one of them.
void exchange_lines(EditSites& sites, Span first, Span second, Span moved, int other_line) {
  const Outline& code = sites.code;
  if (sites.text(first) == sites.text(second)) return;
  const std::size_t offset = code[first.begin].offset;
  const std::size_t gap = sites.end_of(first.end - 1);
  const std::string between = sites.file.content.substr(gap, code[second.begin].offset - gap);
  sites.edits.push_back({Edit::Kind::move, sites.file.path, code[moved.begin].line, offset,
                         sites.end_of(second.end - 1) - offset,
                         sites.text(second) + between + sites.text(first), other_line});
}

// Languages with braces.

bool ends_control_head(const Outline& code, std::size_t at) {
  return code.is(at, {"else", "do"}) ||
         (code.text(at) == ")" && code.is(code.partner(at) - 1, {"if", "for", "while"}));
}

bool starts_declaration(const Outline& code, std::size_t at) {
  if (code.is(at, {"return", "if", "for", "while", "break", "continue", "delete", "throw"})) return false;
  while (code.is(at + 1, {"::"})) at += 2;
  return code.is_word(at) && (code.is_word(at + 1) || code.is(at + 1, {"*", "&", "<"}) ||
                              (code.text(at + 1) == "[" && code.text(at + 2) == "]"));
}

/// The first token of the simple statement that the semicolon at `end` closes.
std::size_t start_of_statement(const Outline& code, std::size_t end) {
  std::size_t at = end;
  while (at > 0 && !code.is(at - 1, {";", ":"}) && !code.opens(at - 1) && !ends_control_head(code, at - 1)) {
    if (code.text(at - 1) == "}" && code.text(code.partner(at - 1) - 1) != "=") break;
    at = code.closes(at - 1) ? code.partner(at - 1) : at - 1;
  }
  return at;
}

void drop_braced_statements(EditSites& sites) {
  const Outline& code = sites.code;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.text(at) == "for" && code.text(at + 1) == "(") at = code.partner(at + 1);
    if (code.text(at) != ";") continue;
    const std::size_t begin = start_of_statement(code, at);
    // After a colon it may be the last part of a conditional expression.
    const bool is_whole = code.text(begin - 1) != ":" || code.starts_line(begin);
    if (is_whole && !starts_declaration(code, begin)) sites.replace(Edit::Kind::statement, {begin, at}, "");
  }
}

bool is_braced_statement(const Outline& code, Span line) {
  return (line.begin == 0 || code.is(line.begin - 1, {";", "{", "}"})) && code.text(line.end - 1) == ";" &&
         code.depth(line.begin) == code.depth(line.end - 1) && !code.closes(line.begin) &&
         !code.is(line.begin, {"else", "case", "default"}) && code.text(line.end) != "else" &&
         !starts_declaration(code, line.begin);
}

/// A line that only opens or only closes the block of an `if` or a loop.
bool is_block_edge(const Outline& code, Span line) {
  const std::size_t last = line.end - 1;
  if (code.text(last) == "{") return code.is(line.begin, {"if", "for", "while"});
  return line.size() == 1 && code.text(last) == "}" && code.text(line.end) != "else" &&
         ends_control_head(code, code.partner(last) - 1);
}

void move_braced_lines(EditSites& sites, Span first, Span second) {
  const Outline& code = sites.code;
  const bool first_moves = is_braced_statement(code, first);
  const bool second_moves = is_braced_statement(code, second);
  if (first_moves && (second_moves || is_block_edge(code, second))) {
    exchange_lines(sites, first, second, first, second_moves ? code[second.begin].line : 0);
  } else if (second_moves && is_block_edge(code, first)) {
    exchange_lines(sites, first, second, second, 0);
  }
}

// Languages with indentation.

bool is_indented_statement(const Outline& code, Span line) {
  return code.text(line.end - 1) != ":" &&
         !code.is(line.begin, {"import", "from", "global", "pass", "@", "def", "class", "if", "elif", "else",
                               "for", "while", "with", "try", "except", "finally"});
}

/// Spares a variable's first assignment, which is to Python what a declaration is to C.
void drop_indented_statements(EditSites& sites, const std::vector<Span>& lines) {
  const Outline& code = sites.code;
  std::set<std::string_view> mentioned;
  for (const Span line : lines) {
    const bool declares = code.is(line.begin + 1, {"=", ","}) && !mentioned.contains(code.text(line.begin));
    if (is_indented_statement(code, line) && !declares) sites.replace(Edit::Kind::statement, line, "pass");
    for (std::size_t at = line.begin; at < line.end; ++at) mentioned.insert(code.text(at));
  }
}

/// Gives `line` the indentation of the token `model`.
void indent_like(EditSites& sites, Span line, const Token& model) {
  const Token& first = sites.code[line.begin];
  const auto width = static_cast<std::size_t>(first.column);
  const auto model_width = static_cast<std::size_t>(model.column);
  sites.edits.push_back({Edit::Kind::move, sites.file.path, first.line, first.offset - width, width,
                         sites.file.content.substr(model.offset - model_width, model_width)});
}

void move_indented_lines(EditSites& sites, Span first, Span second) {
  const Outline& code = sites.code;
  const Token& upper = code[first.begin];
  const Token& lower = code[second.begin];
  if (!is_indented_statement(code, first)) return;
  const bool second_moves = is_indented_statement(code, second);
  if (upper.column == lower.column && second_moves) exchange_lines(sites, first, second, first, lower.line);
  if (upper.column <= lower.column) return;
  if (second_moves) indent_like(sites, second, upper);
  const bool is_alone = code.text(first.begin - 1) == ":";
  if (!is_alone && !code.is(second.begin, {"elif", "else", "except", "finally", "def", "class"}))
    indent_like(sites, first, lower);
}

}  // namespace

void edit_statements(EditSites& sites) {
  const std::vector<Span> lines = code_lines(sites);
  if (sites.indented) {
    drop_indented_statements(sites, lines);
  } else {
    drop_braced_statements(sites);
  }
  const auto move_lines = sites.indented ? move_indented_lines : move_braced_lines;
  for (std::size_t i = 1; i < lines.size(); ++i) move_lines(sites, lines[i - 1], lines[i]);
}

}  // namespace gabarito::source
