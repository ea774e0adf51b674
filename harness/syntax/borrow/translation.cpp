#include "harness/syntax/borrow/translation.hpp"

#include <algorithm>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax {
namespace {

/// What a variable is given, if that happens once.
const Node* only_value_of(const Tree& tree, const Node& declared) {
  std::vector<const Node*> values;
  if (const Node* first = declared.kind == Kind::variable ? declared.part(Role::value) : nullptr)
    values.push_back(first);
  for (const Node& use : tree.nodes) {
    if (use.declaration != &declared || use.kind != Kind::name) continue;
    const Node& outer = *use.parent;
    const bool is_assigned = use.is_first() && outer.kind == Kind::assignment;
    if (is_assigned || use.is_written() || outer.is(Kind::unary, {"++", "--"}) || outer.kind == Kind::member)
      values.push_back(is_assigned && outer.text == "=" ? outer.children.back() : nullptr);
  }
  return values.size() == 1 && declared.role != Role::parameter ? values.front() : nullptr;
}

}  // namespace

std::vector<std::string> words_of(const std::string& code) {
  static const text::Pattern word(R"(([\w.]+|[-+*/%<>=!&|]+|[^\s(){};:,]))");
  std::vector<std::string> words;
  for (const text::Match& match : word.find_all(code)) words.push_back(match.groups[0]);
  return words;
}

Translation::Translation(const Tree& own, const Tree& lent, const Match& match)
    : own_(own), lent_(lent), match_(match) {
  for (const Node& node : own.nodes) {
    if (node.is({Kind::name, Kind::variable, Kind::function, Kind::macro})) words_.insert(node.text);
  }
}

std::optional<std::string> Translation::of(const Node& lent, Spare spare) const {
  std::optional<std::string> code;
  if (lent.kind == Kind::variable) {
    if (lent.part(Role::value) == nullptr) return code;
    const std::optional<std::string> name = variable(lent, *lent.part(Role::value), Spare::new_variable, 0);
    const std::optional<std::string> value = of(*lent.part(Role::value), spare);
    if (name && value && !is_foreign() && lent.is_number()) code = *name + " = " + *value + ";";
    return code;
  }
  code = written(lent, lent, spare, 0);
  const std::size_t start = lent_.line_starts[static_cast<std::size_t>(lent_.line_of(lent) - 1)];
  if (code)
    code = text::replace_all(*code, "\n" + lent_.text({start, lent_.content.find_first_not_of(" \t", start)}),
                             "\n");
  return code;
}

/// Variables of one name and two types, in two right programs, must not clash.
std::string Translation::new_name(const Node& declared) const {
  std::string name = declared.text;
  if (!own_.is_python() && declared.type != "int") name += "_" + text::replace_all(declared.type, " ", "_");
  while (words_.contains(name)) name += "2";
  return name;
}

std::set<std::string> Translation::declarations_for(const Node& lent) const {
  std::set<std::string> declarations;
  for (const Node* node : own_.is_python() ? std::vector<const Node*>() : lent.all()) {
    const Node* declared = node == &lent && node->kind == Kind::variable ? node
                           : node->is_variable()                         ? node->declaration
                                                                         : nullptr;
    if (declared != nullptr && !match_.names.contains(declared->text) &&
        (declared == &lent || !lent.holds(*declared)))
      declarations.insert(" " + declared->type + " " + new_name(*declared) + " = 0;");
  }
  return declarations;
}

std::optional<std::string> Translation::variable(const Node& use, const Node& whole, Spare spare,
                                                 int depth) const {
  constexpr int deepest = 3;
  const Node& declared = use.kind == Kind::variable ? use : *use.declaration;
  const bool is_inner = declared.inside({Kind::comprehension, Kind::lambda}) != nullptr || !lent_.is_python();
  if (whole.holds(declared) && is_inner) return declared.text;
  if (const auto name = match_.names.find(declared.text); name != match_.names.end()) return name->second;
  if (!declared.is_own) return words_.contains(use.text) ? std::optional(use.text) : std::nullopt;
  if (spare == Spare::new_variable) {
    const bool can_be_made =
        own_.is_python() || (declared.is_number() && declared.type.find("const") == std::string::npos);
    return can_be_made && !is_foreign() && declared.role != Role::parameter
               ? std::optional(new_name(declared))
               : std::nullopt;
  }
  const Node* value = depth < deepest && !use.is_written() ? only_value_of(lent_, declared) : nullptr;
  const std::optional<std::string> code =
      value != nullptr ? written(*value, *value, spare, depth + 1) : std::nullopt;
  return code && value->is({Kind::binary, Kind::conditional, Kind::unary}) ? "(" + *code + ")" : code;
}

std::optional<std::string> Translation::macro(const Node& use) const {
  if (use.declaration != nullptr) {
    static const text::Pattern plain(R"(\A\w+\s+([-\w.']+)\s*\z)");
    const std::vector<text::Match> found = plain.find_all(lent_.text(*use.declaration));
    return found.empty() ? std::nullopt : std::optional(found.front().groups[0]);
  }
  if (use.text == "true" || use.text == "false") return use.text == "true" ? "1" : "0";
  const bool is_known = words_.contains(use.text) || use.text == "EOF" || use.text == "NULL";
  return is_known && !is_foreign() && lent_.text(use) == use.text ? std::optional(use.text) : std::nullopt;
}

/// An operator of the other language.
std::optional<std::string> Translation::sign_of(const Node& node) const {
  static const std::map<std::string, std::string> signs{{"&&", " and "}, {"||", " or "}, {"!", " not "},
                                                        {"and", "&&"},   {"or", "||"},   {"not", "!"},
                                                        {"//", "/"}};
  static const text::Pattern shared(R"(\A(?:[-+*%<>]|[<>=!]=)\z)");
  if (const auto sign = signs.find(node.text); sign != signs.end()) return sign->second;
  if (node.text == "/")
    return lent_.is_python() ? "/ 1.0 /" : node.type == "float" || node.type == "double" ? "/" : "//";
  return shared.is_in(node.text) ? std::optional(node.text) : std::nullopt;
}

std::optional<std::string> Translation::written(const Node& node, const Node& whole, Spare spare,
                                                int depth) const {
  static const std::set<std::string> everywhere{"abs", "min", "max"};
  if (node.kind == Kind::macro) return macro(node);
  if (node.is_variable()) return variable(node, whole, spare, depth);
  if (is_foreign() &&
      !node.is({Kind::binary, Kind::unary, Kind::group, Kind::number, Kind::character, Kind::subscript}))
    return std::nullopt;
  // In C++ a function of the library needs its header.
  const bool must_be_there = node.is_own ||
                             (own_.dialect == Dialect::cpp && !everywhere.contains(node.text)) ||
                             (own_.dialect == Dialect::c && lent_.dialect == Dialect::cpp);
  if (node.kind == Kind::name && must_be_there && !words_.contains(node.text)) return std::nullopt;
  const bool changes_sign = is_foreign() && node.is({Kind::binary, Kind::unary});
  const std::optional<std::string> sign = changes_sign ? sign_of(node) : "";
  if (!sign) return std::nullopt;
  std::string code;
  std::size_t copied = node.begin;
  const auto copy_to = [&](std::size_t end) {
    const std::string gap = lent_.text({copied, end});
    code += changes_sign ? text::replace_all(gap, node.text, *sign) : gap;
  };
  for (const Node* child : node.children) {
    if (child->is_expanded || child->begin < copied) return std::nullopt;
    const std::optional<std::string> part = written(*child, whole, spare, depth);
    if (!part) return std::nullopt;
    copy_to(child->begin);
    code += changes_sign && node.text == "not" ? "(" + *part + ")" : *part;
    copied = child->end;
  }
  copy_to(node.end);
  return code;
}

}  // namespace gabarito::syntax
