#include "harness/source/literal_rows.hpp"

#include <algorithm>
#include <array>

#include "harness/text/ascii.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::source {
namespace {

constexpr auto npos = std::string_view::npos;

using text::is_digit;

/// Whether `suffix`, after a digit, leaves its value alone: `0u8`, `1L`, `2.0`.
bool is_type_suffix(std::string_view suffix) {
  if (suffix.starts_with(".0")) suffix.remove_prefix(2);
  if (suffix.starts_with('.') || suffix.starts_with('_')) suffix.remove_prefix(1);
  constexpr std::array<std::string_view, 22> suffixes{
      "",    "u",   "l",    "ul", "ll",  "ull", "n",   "f",   "d",   "u8",    "u16",
      "u32", "u64", "u128", "i8", "i16", "i32", "i64", "f32", "f64", "usize", "isize"};
  return std::find(suffixes.begin(), suffixes.end(), text::lower_case(suffix)) != suffixes.end();
}

/// A string without its prefix, and without the delimiters that may hold letters or digits.
std::string_view contents(std::string_view text) {
  const auto between = [text](std::size_t open, std::size_t close) {
    return open < close && close != npos ? text.substr(open, close - open) : text.substr(0, 0);
  };
  if (text.starts_with("<<")) return between(text.find('\n'), text.rfind('\n'));
  const std::size_t quote = text.find_first_of("\"'`");
  if (quote == npos || text.starts_with('#')) return text;
  if (text.substr(0, quote).ends_with('R') && text.ends_with('"') && text.find('(') != npos) {
    return between(text.find('('), text.rfind(')'));
  }
  // The piece of a string that follows an interpolation starts with no prefix.
  if (std::any_of(text.begin(), text.begin() + quote, is_digit) && !text.starts_with("u8")) return text;
  return between(quote, text.find_last_of("\"'`"));
}

/// The length of the separator that `rest` starts with, or 0.
std::size_t separator_length(std::string_view rest) {
  for (const std::string_view escape : {"\\n", "\\r", "\\t", "\\s", "\\\n", "\\\r", "#10", "#13", "%n"}) {
    if (rest.starts_with(escape)) return escape.size();
  }
  return std::string_view(" \t\r\n,;|/-_[]{}()\"'`").find(rest.front()) == npos ? 0 : 1;
}

std::vector<std::size_t> string_digits(const Token& token, GridShape shape) {
  const std::string_view text = contents(token.text);
  const std::size_t start = token.offset + static_cast<std::size_t>(text.data() - token.text.data());
  std::vector<std::size_t> offsets;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t length = 0;
    while (at + length < text.size() && is_digit(text[at + length])) offsets.push_back(start + at + length++);
    // "10" is a number, not two squares, and "-1" is no square at all.
    if (length > 1 && length % static_cast<std::size_t>(shape.columns) != 0) return {};
    if (length > 0 && at > 0 && text[at - 1] == '-' && (at == 1 || !is_digit(text[at - 2]))) return {};
    if (length == 0) length = separator_length(text.substr(at));
    if (length == 0) return {};
    at += length;
  }
  return offsets;
}

bool is_printed(const Outline& code, std::size_t at) {
  if (code.is(at - 1, {"<<"})) return code.is(at - 2, {"cout", "cerr", "endl"});
  if (code.is(at + 1, {".", "["}) && code.is(at - 1, {"("})) return false;
  std::size_t callee = code.is(at - 1, {"("}) ? at - 2 : at - 1;
  if (code.is(callee, {"!"})) --callee;
  if (code.is(callee, {"write", "writeln"})) return !code.is(callee - 1, {".", "->"});
  return code.is(callee, {"print", "printf", "println", "puts", "echo", "log", "writeline"});
}

void add_rows(std::vector<LiteralRow>& rows, const LiteralRow& run, GridShape shape) {
  const auto columns = static_cast<std::size_t>(shape.columns);
  const auto in_range = [shape](char digit) { return digit >= shape.lowest && digit <= shape.highest; };
  if (run.digits.size() % columns != 0 || !std::all_of(run.digits.begin(), run.digits.end(), in_range))
    return;
  for (std::size_t at = 0; at < run.digits.size(); at += columns) {
    const std::size_t* first = run.offsets.data() + at;
    rows.push_back({run.tokens, {first, first + columns}, run.digits.substr(at, columns)});
  }
}

void append(LiteralRow& run, const Token& token, std::size_t offset) {
  run.offsets.push_back(offset);
  run.digits.push_back(token.text[offset - token.offset]);
}

/// The numbers or quoted digits that follow one another from `at`. It has no digits unless each is one digit.
LiteralRow read_list(const Outline& code, std::size_t at, GridShape shape) {
  LiteralRow run{{at, at}, {}, {}};
  bool spoilt = code.is(at - 1, {"-", "+", "*", "/", "%", "."});
  for (const Token::Kind kind = code[at].kind; code[at].kind == kind;) {
    const auto offsets = digit_offsets(code[at], shape);
    if (offsets.size() == 1) {
      append(run, code[at], offsets.front());
    } else if (kind == Token::Kind::number) {
      spoilt = true;
    } else {
      break;
    }
    run.tokens.end = ++at;
    if (code.is(at, {","})) ++at;
    if (code.is(at, {"\\"})) ++at;
  }
  if (spoilt || code.is(run.tokens.end, {"-", "+", "*", "/", "%", "."})) run.digits.clear();
  return run;
}

}  // namespace

std::vector<std::size_t> digit_offsets(const Token& token, GridShape shape) {
  if (token.kind == Token::Kind::string) return string_digits(token, shape);
  if (token.kind == Token::Kind::number && is_type_suffix(token.text.substr(1))) return {token.offset};
  return {};
}

std::vector<LiteralRow> find_rows(const Outline& code, GridShape shape) {
  std::vector<LiteralRow> rows;
  for (std::size_t at = 0; at < code.size();) {
    const auto offsets = digit_offsets(code[at], shape);
    LiteralRow run{{at, at + 1}, {}, {}};
    if (code.is_number(at) || offsets.size() == 1) {
      run = read_list(code, at, shape);
    } else if (!offsets.empty() && !is_printed(code, at)) {
      for (const std::size_t offset : offsets) append(run, code[at], offset);
    }
    add_rows(rows, run, shape);
    at = run.tokens.end;
  }
  return rows;
}

}  // namespace gabarito::source
