#include "harness/text/plain.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <initializer_list>
#include <optional>

#include "harness/text/ascii.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::text {
namespace {

/// How far to look for the end of a tag or an escape. The bound keeps hostile output linear.
constexpr std::size_t longest_markup = 200;

bool among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

std::optional<char32_t> code_in(std::string_view digits, int base) {
  unsigned code = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), code, base);
  if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
  return code;
}

/// Removes markup. Each private step looks at the start of `rest_` and returns the bytes it used, or 0.
class MarkupRemover {
 public:
  explicit MarkupRemover(std::string_view text) : rest_(text) { out_.reserve(text.size()); }

  std::string run() && {
    while (!rest_.empty()) {
      const char first = rest_.front();
      std::size_t used = 0;
      if (first == '\x1B') used = terminal_code();
      if (first == '<') used = tag();
      if (first == '&') used = entity();
      if (first == '\\') used = escape();
      if (first == '/') used = mistyped_line_break();
      if (used == 0) out_ += first == '\n' && in_table_row_ ? ' ' : first;
      rest_.remove_prefix(std::max<std::size_t>(used, 1));
    }
    return std::move(out_);
  }

 private:
  std::size_t terminal_code() {
    const std::string_view code = rest_.substr(0, longest_markup);
    if (code.starts_with("\x1B]")) return std::min(code.find_first_of("\a\\\n"), code.size() - 1) + 1;
    if (code.starts_with("\x1B(")) return std::min<std::size_t>(3, code.size());
    if (!code.starts_with("\x1B[")) return code.starts_with("\033c") ? 2 : 1;
    const std::size_t end = code.find_first_not_of("0123456789;:?", 2);
    if (end == std::string_view::npos) return code.size();
    if (code[end] == 'H' || code[end] == 'f') {
      const std::string_view row = code.substr(2, std::min(end, code.find(';')) - 2);
      out_ += row == cursor_row_ && !row.empty() ? ' ' : '\n';
      cursor_row_ = row;
    } else if (code[end] == 'J' || code[end] == 'E') {
      out_ += '\n';
    } else if (code[end] == 'C' || code[end] == 'G') {
      out_ += ' ';
    }
    return is_letter(code[end]) ? end + 1 : end;
  }

  /// Only known tags go, and one-letter ones only in lower case, because "<B>" may be a marked value.
  std::size_t tag() {
    const std::string_view text = rest_.substr(0, longest_markup);
    const bool closing = text.starts_with("</");
    const std::size_t start = closing ? 2 : 1;
    std::size_t stop = start;
    std::string name;
    while (stop < text.size() && (is_letter(text[stop]) || is_digit(text[stop])))
      name += to_lower(text[stop++]);
    if (name.empty() || (name.size() == 1 && is_upper(text[start]) && !closing)) return 0;
    const std::size_t end = text.find('>', stop);
    if (end == std::string_view::npos) return 0;

    if (among(name, {"tr", "table"})) {
      in_table_row_ = name == "tr" && !closing;
      out_ += '\n';
    } else if (among(name, {"br",    "p",    "div",   "li",    "ul",      "ol", "hr",    "pre",
                            "h1",    "h2",   "h3",    "h4",    "h5",      "h6", "html",  "head",
                            "title", "body", "thead", "tbody", "caption", "dt", "center"})) {
      out_ += in_table_row_ ? ' ' : '\n';
    } else if (among(name, {"td", "th", "dd", "span", "label", "meta", "link", "img", "input"})) {
      out_ += ' ';
    } else if (!among(name, {"b", "i", "u", "em", "strong", "font", "code", "small", "big", "mark"})) {
      return 0;
    }
    return end + 1;
  }

  std::size_t entity() {
    const std::size_t end = rest_.substr(0, 10).find(';');
    if (end == std::string_view::npos || end < 3) return 0;
    const std::string_view name = rest_.substr(1, end - 1);
    if (name.front() == '#') {
      const auto code = to_lower(name[1]) == 'x' ? code_in(name.substr(2), 16) : code_in(name.substr(1), 10);
      if (!code) return 0;
      append_utf8(out_, *code);
    } else if (among(name.substr(1), {"tilde", "acute", "grave", "circ", "cedil", "uml"})) {
      out_ += name.front();
    } else if (among(name, {"nbsp", "ensp", "emsp", "amp", "quot", "apos", "lt", "ndash", "mdash", "bull"})) {
      out_ += ' ';
    } else if (among(name, {"gt", "rarr"})) {
      out_ += '>';
    } else {
      return 0;
    }
    return end + 1;
  }

  std::size_t escape() {
    if (rest_.starts_with("\\n") || rest_.starts_with("\\t") || rest_.starts_with("\\r")) {
      out_ += rest_[1] == 'n' ? '\n' : ' ';
      return 2;
    }
    const std::size_t size = rest_.starts_with("\\u") ? 6 : rest_.starts_with("\\x") ? 4 : 0;
    if (size == 0 || rest_.size() < size) return 0;
    const auto code = code_in(rest_.substr(2, size - 2), 16);
    if (!code) return 0;
    append_utf8(out_, *code);
    return size;
  }

  std::size_t mistyped_line_break() {
    if (!rest_.starts_with("/n") || (rest_.size() > 2 && is_lower(rest_[2]))) return 0;
    out_ += '\n';
    return 2;
  }

  std::string_view rest_;
  std::string out_;
  std::string_view cursor_row_;
  bool in_table_row_ = false;
};

/// The letter meant by UTF-8 that was decoded as CP1252 or CP850, if `first` and the start of `rest` are
/// that.
char32_t undo_double_encoding(char32_t first, std::string_view& rest) {
  if (rest.empty()) return first;
  if (first == U'ï' && rest.starts_with("¿½")) {
    rest.remove_prefix(std::string_view("¿½").size());
    return U'\uFFFD';
  }
  std::string_view after = rest;
  const char32_t second = take_character(after);
  char32_t meant = first;
  if (first == U'Ã' && second >= 0x80 && second < 0xC0) {
    meant = second + 0x40;
  } else if (first == U'Ã' || first == U'├') {
    const std::u32string_view seen = first == U'Ã' ? U"ƒ‡•‰“" : U"úºÁ®¡í│âçò";
    const std::u32string_view letters = first == U'Ã' ? U"ÃÇÕÉÓ" : U"ãçõéíáóÃÇÕ";
    if (const auto at = seen.find(second); at != std::u32string_view::npos) meant = letters[at];
  }
  if (meant != first || (first == U'Ã' && (second == U'ƒ' || second == 0x83))) rest = after;
  return meant;
}

/// The ASCII letter under `code`, or 0. CP850's letters look like signs once read as CP1252.
char base_letter(char32_t code, bool inside_word) {
  constexpr std::u32string_view cp850 = U"Æ‡‚ƒˆ¡¢£€";
  if (const auto at = cp850.find(code); inside_word && at != std::u32string_view::npos)
    return "aceaeiouC"[at];
  std::array<utf8proc_int32_t, 4> parts{};
  int boundary = 0;
  const auto size = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), parts.data(), parts.size(),
                                            UTF8PROC_DECOMPOSE, &boundary);
  const bool found = size > 0 && parts[0] < 0x80 && is_letter(static_cast<char>(parts[0]));
  return found ? static_cast<char>(parts[0]) : '\0';
}

void append_folded(std::string& out, char32_t code, bool inside_word) {
  if (const char letter = base_letter(code, inside_word)) {
    out += letter;
    return;
  }
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  if (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_CF) return;
  if (category == UTF8PROC_CATEGORY_ZS) {
    out += ' ';
  } else if (code == U'\uFFFD') {
    out += '?';
  } else if (code == U'−') {
    out += '-';
  } else {
    append_utf8(out, code);
  }
}

}  // namespace

std::string without_colours(std::string text) {
  static const Pattern code("\x1b\\[[0-9;?]*[A-Za-z]");
  return code.replace_all(std::move(text), "");
}

std::string plain(std::string_view bytes) {
  const std::string text = MarkupRemover(to_utf8(bytes)).run();
  std::string out;
  out.reserve(text.size());
  for (std::string_view rest = text; !rest.empty();) {
    const char first = rest.front();
    if ((first & 0x80) == 0) {
      rest.remove_prefix(1);
      if (first != '\r') {
        out += first;
      } else if (!rest.starts_with('\n') && !rest.starts_with('\r')) {
        out += '\n';
      }
      continue;
    }
    const char32_t seen = take_character(rest);
    const char32_t code = undo_double_encoding(seen, rest);
    append_folded(out, code,
                  !out.empty() && is_letter(out.back()) && !rest.empty() && is_letter(rest.front()));
  }
  return out;
}

}  // namespace gabarito::text
