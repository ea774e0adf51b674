#include "harness/source/literal_variables.hpp"

#include <algorithm>

#include "harness/text/strings.hpp"

namespace gabarito::source {
namespace {

/// How far a pattern looks around, so that no input makes the search quadratic.
constexpr std::size_t reach = 100;

/// PHP's `$board` is `$this->board` elsewhere.
std::string name_of(std::string_view text) {
  return text::lower_case(text.substr(text.starts_with('$') ? 1 : 0));
}

bool is_sign(const Outline& code, std::size_t at) { return code.is(at, {"=", ":="}); }

/// Whether `=` only compares in statements, as in Pascal's `ord(t[i, j] = 1)`. Go and Python have `:=` too,
/// so it takes blocks made with words and never with braces.
bool equals_sign_compares(const Outline& code) {
  const auto has = [&code](std::string_view text) {
    for (std::size_t at = 0; at < code.size(); ++at) {
      if (code.is(at, {text})) return true;
    }
    return false;
  };
  return has(":=") && has("begin") && has("end") && !has("{");
}

/// Whether a statement seems to end just before `at`, with or without a semicolon.
bool starts_statement(const Outline& code, std::size_t at) {
  if (at == 0 || at >= code.size() || code.is(at - 1, {";", "begin", "do", "then"})) return true;
  if (code.is(at - 1, {"{"}) && code.is(at - 2, {")", "else", "do", "try"})) return code.is_word(at);
  if (!code.starts_line(at) || !code.is_word(at)) return false;
  return code[at - 1].kind != Token::Kind::symbol || code.closes(at - 1) || code.is(at - 1, {":"});
}

/// The token before `at`, or the opening bracket of the group that ends there.
std::size_t step_back(const Outline& code, std::size_t at) {
  return code.closes(at - 1) ? code.partner(at - 1) : at - 1;
}

/// The variable on the left of the `=` at `sign`, which may have its type before or after it.
std::string assigned_name(const Outline& code, std::size_t sign) {
  std::size_t name = nowhere;
  std::size_t at = sign;
  for (std::size_t step = 0; step < reach && !starts_statement(code, at); ++step) {
    if (code.is(at - 1, {",", "}"}) || code.opens(at - 1) || is_sign(code, at - 1)) break;
    at = step_back(code, at);
    if (code.is(at, {":"}) && code.is_word(at - 1) && !code.is(at - 1, {"public", "private", "protected"})) {
      return name_of(code.text(at - 1));
    }
    if (code.is(at, {"var"}) && code.is_word(at + 1)) return name_of(code.text(at + 1));
    if (name == nowhere && code.is_word(at)) name = at;
  }
  return name_of(code.text(name));
}

/// The variable with the indices that follow it.
Span element_at(const Outline& code, std::size_t at) {
  std::size_t end = at + 1;
  while (code.is(end, {"["}) && code.partner(end) != end) end = code.skip(end);
  return {at, end};
}

/// The first token of `self.board` or `$this->board`, given its last.
std::size_t path_start(const Outline& code, std::size_t at) {
  for (std::size_t step = 0; step < reach && code.is(at - 1, {".", "->", "::"}); ++step) at -= 2;
  return at;
}

bool is_declaration(const Outline& code, std::size_t name) {
  if (code.starts_line(name)) return false;
  if (code.is(name - 1, {","})) return code.is(element_at(code, name).end + 1, {"{"});
  return code.is(name - 1, {">"}) ||
         (code.is_word(name - 1) && !code.is(name - 1, {"do", "then", "else", "begin", "repeat"}));
}

bool is_read_into(const Outline& code, Span element) {
  const std::size_t before = path_start(code, element.begin) - 1;
  return code.is(before, {">>"}) || (code.is(before, {"&"}) && code.is(before - 1, {",", "("})) ||
         (code.is(before, {"("}) && code.is(before - 1, {"read", "readln", "fgets", "gets", "strcpy"}));
}

/// `t[1].fill(1)`, `Arrays.fill(t[1], 1)`, `t.get(1).set(2, 1)`.
bool is_set_by_call(const Outline& code, Span element) {
  std::size_t end = element.end;
  if (code.is(end, {"."}) && code.is(end + 1, {"get"})) end = code.skip(end + 2);
  return (code.is(end, {"."}) && code.is(end + 1, {"fill", "set"})) ||
         (code.is(element.begin - 1, {"("}) && code.is(element.begin - 2, {"fill", "memset"}));
}

void note_overwrite(Variables::Use& use, std::size_t at) {
  use.changes = true;
  use.first_overwrite = std::min(use.first_overwrite, at);
  use.last_overwrite = std::max(use.last_overwrite, at);
}

bool is_stepped(const Outline& code, Span element) {
  const std::size_t before = path_start(code, element.begin) - 1;
  return code.is(element.end, {"++", "--", "+=", "-="}) || code.is(before, {"++", "--"}) ||
         (code.is(before, {"("}) && code.is(before - 1, {"inc", "dec"}));
}

/// The right side of the assignment whose sign is at `sign`.
Span value_of(const Outline& code, std::size_t sign) {
  std::size_t end = sign + 2;
  while (end < sign + reach && !starts_statement(code, end) && code.depth(end) >= code.depth(sign)) ++end;
  return {sign + 1, end};
}

/// `while (t[i][j] == 1) { n++; t[i][j] = 0; }` clears a square only once it is counted.
bool ends_a_loop(const Outline& code, Span element) {
  if (element.size() > reach) return false;
  for (std::size_t back = 1; back < reach && back <= element.begin; ++back) {
    const std::size_t at = element.begin - back;
    if (!code.repeats(element, at)) continue;
    std::size_t head = path_start(code, at) - 1;
    if (code.is(head, {"("})) --head;
    if (code.is(head, {"while", "for", "&&", "and"})) return true;
  }
  return false;
}

/// Whether the value is made from the variable itself (a conversion, a swap), or comes from the input.
bool keeps_or_reads(const Outline& code, const ElementWrite& write) {
  const Span value = value_of(code, write.element.end);
  bool found = false;
  for (std::size_t at = value.begin; at < value.end; ++at) {
    const std::string word = name_of(code.text(at));
    if (word.find("rand") != std::string::npos) return false;
    found |= word == write.name || code.is(at, {"input", "readline", "fgets", "prompt", "split"}) ||
             (word == "nextint" && code.is(at + 2, {")"}));
  }
  return found;
}

}  // namespace

Target target_of(const Outline& code, std::size_t at) {
  std::size_t nearest = nowhere;
  for (std::size_t step = 0; step < reach && !starts_statement(code, at); ++step) {
    at = step_back(code, at);
    if (is_sign(code, at) || code.is(at, {"+=", ".="})) return {assigned_name(code, at), at};
    if (nearest == nowhere && code.is_word(at)) nearest = at;
  }
  if (code.is(at, {"self", "this", "$this"})) at += 2;
  if (code.is(at, {"return"})) return {};
  return {name_of(code.text(code.is(at + 1, {".", "->", "["}) ? at : nearest))};
}

std::vector<ElementWrite> find_element_writes(const Outline& code) {
  std::vector<ElementWrite> writes;
  const bool compares = equals_sign_compares(code);
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.is_word(at)) continue;
    const Span element = element_at(code, at);
    if (element.size() == 1 || !is_sign(code, element.end) || is_declaration(code, at)) continue;
    if (compares && code.is(element.end, {"="})) continue;
    ElementWrite write{name_of(code.text(at)), element, {}};
    for (std::size_t open = at + 1; open < element.end; open = code.skip(open)) {
      std::size_t begin = open + 1;
      for (std::size_t end = begin; end <= code.partner(open); end = code.skip(end)) {
        if (end != code.partner(open) && !code.is(end, {","})) continue;
        write.indices.push_back({begin, end});
        begin = end + 1;
      }
    }
    writes.push_back(std::move(write));
  }
  return writes;
}

Variables::Variables(const Outline& code, const std::unordered_set<std::size_t>& literal_signs) {
  note_mentions(code);
  for (const ElementWrite& write : find_element_writes(code)) {
    if (!literal_signs.contains(write.element.end)) note_write(code, write);
  }
  note_copies(code);
}

void Variables::note_mentions(const Outline& code) {
  std::vector<std::size_t> open;
  std::size_t list_end = 0;
  int list_length = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.opens(at)) open.push_back(at);
    if (code.closes(at) && !open.empty()) open.pop_back();
    if (!code.is_word(at)) continue;
    Use& use = uses_[name_of(code.text(at))];
    if (use.mentions++ == 0) use.is_parameter = !open.empty() && code.is(open.back(), {"("});
    if (at >= list_end) {
      list_length = 1;
      for (list_end = at + 1; code.is(list_end, {",", "+"}) && code.is_word(list_end + 1); list_end += 2) {
        ++list_length;
      }
    }
    use.longest_list = std::max(use.longest_list, list_length);
    const Span element = element_at(code, at);
    if (is_sign(code, element.end) && (element.size() == 1 || is_declaration(code, at))) {
      use.defined = std::min(use.defined, at);
    }
    if (is_set_by_call(code, element)) note_overwrite(use, at);
    const bool read_into = element.size() > 1 && is_read_into(code, element) && !is_declaration(code, at);
    use.changes |= read_into || (element.size() > 1 && is_stepped(code, element));
    fills_a_grid_ |=
        read_into || (code.is(at, {"set", "splice", "memcpy", "copy"}) && code.is(at + 1, {"("}));
  }
}

void Variables::note_write(const Outline& code, const ElementWrite& write) {
  Use& use = uses_[write.name];
  use.changes = true;
  const std::size_t value = write.element.end + 1;
  const bool is_constant = code.is_number(value) || code.is_string(value);
  const bool fixed_place = std::any_of(write.indices.begin(), write.indices.end(), [&](Span index) {
    return index.size() == 1 && code.is_number(index.begin);
  });
  fills_a_grid_ |= write.indices.size() > 1 || (is_constant && code.text(value) != "0");
  if (!fixed_place && (ends_a_loop(code, write.element) || keeps_or_reads(code, write))) return;
  note_overwrite(use, write.element.begin);
  // A single name or digit, but not the zero with which a function may clear some other grid.
  const bool is_simple = code.starts_line(value + 1) || code.is(value + 1, {";", "}", "end"});
  if (write.indices.size() > 1 && is_simple && (fixed_place || code.text(value) != "0")) {
    use.square_set = square_set_ = true;
    parameter_square_set_ |= use.is_parameter;
  }
}

void Variables::note_copies(const Outline& code) {
  for (std::size_t sign = 0; square_set_ && sign < code.size(); ++sign) {
    if (!is_sign(code, sign) || !(*this)[assigned_name(code, sign)].square_set) continue;
    // Only a definition of the whole variable makes a copy.
    if (code.is(sign - 1, {"]"}) && (code.is_number(sign - 2) || code[sign - 2].kind == Token::Kind::name)) {
      continue;
    }
    const Span value = value_of(code, sign);
    for (std::size_t at = value.begin; at < value.end; ++at) {
      if (code[at].kind == Token::Kind::name) uses_[name_of(code.text(at))].copy_is_set = true;
    }
  }
}

const Variables::Use& Variables::operator[](const std::string& name) const {
  static const Use unused;
  const auto found = uses_.find(name);
  return found == uses_.end() ? unused : found->second;
}

bool Variables::overwritten(const std::string& name, std::size_t at) const {
  if (parameter_square_set_) return true;
  if (name.empty()) return square_set_;
  const Use& use = (*this)[name];
  // An earlier write is to an earlier variable of that name, unless none was defined: then it is in a
  // function that may be called later.
  return use.copy_is_set || use.last_overwrite > at || use.first_overwrite < std::min(use.defined, at);
}

}  // namespace gabarito::source
