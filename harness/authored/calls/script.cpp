#include "harness/authored/calls/script.hpp"

#include <algorithm>
#include <map>

#include "harness/execute/streams.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::calls {
namespace {

using TermKind = Term::Kind;

bool is_in_word(char byte) {
  return text::is_letter(byte) || text::is_digit(byte) || byte == '_' || (byte & 0x80) != 0;
}

class TermReader {
 public:
  explicit TermReader(std::string_view& text) : text_(text) {}

  Term term(int depth) {
    constexpr int deepest = 120;
    static const text::Pattern prefix(R"(\A((?:&|new\s+(?:\w+(?:\[\])+)?|\([\w ]+(?:\[\])?\))\s*)([\w{]))");
    skip_blanks();
    if (text_.empty() || depth > deepest) refuse();
    // Ways to write a value that say nothing of what it is.
    if (text_[0] == '&' || text_.starts_with("new ") || text_[0] == '(') {
      for (const text::Match& match : prefix.find_all(text_.substr(0, 80))) {
        if (text_[0] != '(' || match.groups[1] == "{") text_.remove_prefix(match.groups[0].size());
      }
    }
    if (text_[0] == '"' || text_[0] == '\'') return quoted();
    if (text_[0] == '[' || text_[0] == '(' || text_[0] == '{') return items(depth);
    return text_[0] == '-' || text_[0] == '.' || text::is_digit(text_[0]) ? number() : word(depth);
  }

 private:
  [[noreturn]] void refuse() const {
    throw Misfit{0, {"calls.unreadable", {{"found", std::string(text_.substr(0, 30))}}}};
  }

  void skip_blanks() { text_.remove_prefix(std::min(text_.find_first_not_of(" \t"), text_.size())); }

  bool take(char wanted) {
    skip_blanks();
    if (!text_.starts_with(wanted)) return false;
    text_.remove_prefix(1);
    return true;
  }

  Term quoted() {
    Term term{TermKind::text};
    std::size_t at = 1;
    for (; at < text_.size() && text_[at] != text_[0]; ++at) {
      const char escape = text_[at] == '\\' && at + 1 < text_.size() ? text_[++at] : '\0';
      if (escape == 'x' && at + 2 < text_.size()) {
        term.text +=
            static_cast<char>(std::strtol(std::string(text_.substr(at + 1, 2)).c_str(), nullptr, 16));
        at += 2;
      } else {
        term.text += escape == 'n' ? '\n' : escape == 't' ? '\t' : text_[at];
      }
    }
    if (at == text_.size()) refuse();
    text_.remove_prefix(at + 1);
    return term;
  }

  Term number() {
    static const text::Pattern digits(R"(\A(-?)(?:0*(\d+\.?\d*|\.\d+)((?:[eE][-+]?\d+)?)[fFlLuU]*|(inf)))");
    const std::size_t plain = std::min(text_.find_first_not_of("0123456789", 1), text_.size());
    const std::size_t end = std::min(text_.find_first_of(" ,;:)]}"), text_.size());
    Term term{TermKind::number, std::string(text_.substr(0, end))};
    if (plain != end || !text::is_digit(text_[end - 1]) || text_[0] == '.' || (text_[0] == '0' && end > 1)) {
      const std::vector<text::Match> found = digits.find_all(term.text);
      if (found.empty()) refuse();
      const std::vector<std::string>& parts = found[0].groups;
      term.text = parts[0] + (parts[1].starts_with('.') ? "0" : "") + parts[1] + text::lower_case(parts[2]) +
                  parts[3];
    }
    text_.remove_prefix(end);
    return term;
  }

  Term items(int depth) {
    const char opening = text_[0];
    const char closing = opening == '[' ? ']' : opening == '(' ? ')' : '}';
    Term whole{opening == '(' ? TermKind::tuple : TermKind::list};
    for (text_.remove_prefix(1); !take(closing);) {
      Term item = term(depth + 1);
      if (item.kind == TermKind::name && take('=')) {
        const std::string label = item.text;
        item = term(depth + 1);
        item.label = label;
      } else if (opening == '{' && take(':')) {
        whole.kind = TermKind::dict;
        item = {TermKind::tuple, "", {item, term(depth + 1)}};
      }
      whole.items.push_back(std::move(item));
      if (!take(',') && !text_.starts_with(closing)) refuse();
    }
    // A set in Python, and a list elsewhere.
    if (opening == '{') whole.text = "{";
    return whole;
  }

  Term word(int depth) {
    static const std::map<std::string, Term> constants{{"None", {}},
                                                       {"null", {}},
                                                       {"NULL", {}},
                                                       {"nullptr", {}},
                                                       {"unset", {TermKind::unset}},
                                                       {"True", {TermKind::truth, "True"}},
                                                       {"true", {TermKind::truth, "True"}},
                                                       {"False", {TermKind::truth, "False"}},
                                                       {"false", {TermKind::truth, "False"}},
                                                       {"inf", {TermKind::number, "inf"}},
                                                       {"nan", {TermKind::number, "nan"}}};
    static const std::map<std::string, TermKind> containers{
        {"tuple", TermKind::tuple}, {"set", TermKind::set}, {"dict", TermKind::dict}};
    static const text::Pattern copies(R"(\A(?:Array|Linked|Hash|Tree)\w*(?:List|Set|Map|Deque)\z)");
    std::string name;
    while (!text_.empty()) {
      const bool is_dot = text_[0] == '.' || text_.starts_with("->") || text_.starts_with("::");
      if (!is_dot && !is_in_word(text_[0])) break;
      name += is_dot ? '.' : text_[0];
      text_.remove_prefix(is_dot && text_[0] != '.' ? 2 : 1);
    }
    if (name.empty() || std::ranges::count(name, '.') > 1) refuse();
    if (constants.contains(name)) return constants.at(name);
    if (text_.starts_with("<>")) text_.remove_prefix(2);
    skip_blanks();
    if (!text_.starts_with('(')) return {TermKind::name, name};
    Term call = items(depth);
    if (name == "Map.entry") return call;
    if (name.ends_with(".of") || name == "Arrays.asList" || name == "Map.ofEntries")
      return {TermKind::list, "", call.items};
    const bool has_contents = call.items.empty() || (call.items.size() == 1 && call.items[0].is_container());
    if (has_contents && (containers.contains(name) || copies.is_in(name)))
      return {containers.contains(name) ? containers.at(name) : TermKind::list, "",
              call.items.empty() ? Script() : std::move(call.items[0].items)};
    return {TermKind::call, name, std::move(call.items)};
  }

  std::string_view& text_;
};

/// As in `Stack *p = make(1);`, `int v[] = {1};`, `Account a(5);` or `int least;`.
Term statement_in(std::string_view line) {
  static const text::Pattern declaration(
      R"re(\A((?:[\w:\x80-\xff]+(?:<[^=()]*>)?(?:\[\])*[ *&]+)*)([\w\x80-\xff]+)(?:\[\w*\])*\s*(=|\(|;|\z))re");
  static const text::Pattern plain_type(R"(\b(?:int|long|short|char|float|double|bool|unsigned|string)\b)");
  const std::vector<text::Match> found = declaration.find_all(line.substr(0, 200));
  const std::vector<std::string> parts = found.empty() ? std::vector<std::string>(3) : found[0].groups;
  const std::string type(text::trim(text::replace_all(parts[0], "struct ", "")));
  const bool is_declared = parts[2] == "=" || (!type.empty() && type != "new");
  Term term;
  if (is_declared && parts[2] != "=" && parts[2] != "(") {
    term = plain_type.is_in(type) ? Term{TermKind::unset}
           : type.ends_with('*')  ? Term{}
                                  : Term{TermKind::call, type};
    line = {};
  } else {
    if (is_declared) line.remove_prefix(line.find(parts[2]) + (parts[2] == "=" ? 1 : 0));
    term = take_term(line);
    if (is_declared && parts[2] == "(") term = {TermKind::call, type, std::move(term.items)};
  }
  if (term.text == "print" && term.items.size() == 1) term = Term(term.items[0]);
  if (is_declared) term.label = parts[1];
  line = text::trim(line);
  if (line.starts_with(';')) line = text::trim(line.substr(1));
  if ((!line.empty() && !line.starts_with('#') && !line.starts_with("//")) ||
      (term.label.empty() && !term.is_call()))
    throw Misfit{
        0, {"calls.unreadable", {{"found", line.empty() ? spelled(term) : std::string(line.substr(0, 30))}}}};
  return term;
}

}  // namespace

Term take_term(std::string_view& text) { return TermReader(text).term(0); }

Script read_script(std::string_view text) {
  Script script;
  for (int number = 0; const std::string& raw : text::split(text, '\n')) {
    ++number;
    const std::string_view line = text::trim(raw);
    if (line.empty() || line.starts_with('#') || line.starts_with("//")) continue;
    try {
      script.emplace_back(statement_in(line)).line = number;
    } catch (const Misfit& misfit) {
      throw Misfit{number, misfit.what};
    }
  }
  return script;
}

std::string spelled(const Term& term) {
  std::string items;
  for (const Term& item : term.items)
    items.append(items.empty() ? "" : ", ")
        .append(item.label)
        .append(item.label.empty() ? "" : "=")
        .append(spelled(item));
  switch (term.kind) {
    case TermKind::none:
      return "None";
    case TermKind::unset:
      return "unset";
    case TermKind::text:
      return execute::in_quotes(term.text);
    case TermKind::list:
      return "[" + items + "]";
    case TermKind::tuple:
      return "(" + items + (term.items.size() == 1 ? ",)" : ")");
    case TermKind::set:
      return "set([" + items + "])";
    case TermKind::dict:
      return "dict([" + items + "])";
    case TermKind::call:
      return term.text + "(" + items + ")";
    default:
      return term.text;
  }
}

std::string spelled(const Script& script) {
  std::string text;
  for (const Term& line : script)
    text.append(line.label).append(line.label.empty() ? "" : " = ").append(spelled(line)).append("\n");
  return text;
}

}  // namespace gabarito::authored::calls
