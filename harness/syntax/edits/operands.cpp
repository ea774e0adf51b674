// Repairs that change one operator, constant or name, or put a little around an operand.
#include <algorithm>
#include <cctype>

#include "harness/syntax/edits/sites.hpp"

namespace gabarito::syntax {
namespace {

bool is_test(const Node& node) {
  return node.role == Role::condition || joins_tests(*node.parent) ||
         node.parent->is(Kind::exit, {"return"}) ||
         (node.parent->kind == Kind::group && is_test(*node.parent));
}

void change_character(Sites& sites, const Node& node) {
  constexpr std::size_t most_characters = 8;
  for (const std::string& other : sites.others_like(node, most_characters)) sites.replace(node, other);
  std::string text = sites.text(node);
  if (text.size() != 3) return;
  // A variable's name in quotes.
  if (std::ranges::any_of(sites.tree.nodes, [&](const Node& one) {
        return one.is_variable() && one.text == text.substr(1, 1);
      }))
    sites.replace(node, text.substr(1, 1));
  const auto own = static_cast<unsigned char>(text[1]);
  if (std::isalpha(own) != 0) {
    text[1] = static_cast<char>(own ^ ' ');
    sites.replace(node, text);
  }
  const std::string neighbours{static_cast<char>(own + 1), static_cast<char>(own - 1),
                               static_cast<char>(own + 2)};
  for (const char other : sites.hints.letters + "01 " + (std::isalnum(own) != 0 ? neighbours : "")) {
    text[1] = other;
    if (other != '\\') sites.replace(node, text, 1);
  }
}

/// A number may also stand in for one of the nearest plain variables, as 1 does for i.
void change_number(Sites& sites, const Node& node) {
  constexpr std::size_t most_names = 3;
  for (const char* other : {"0", "1", "-1"}) sites.replace(node, other, 1);
  std::set<std::string> names;
  for (const Node* other : sites.around(node)) {
    const bool fits =
        names.size() < most_names && other->is_variable() && (other->type.empty() || other->is_number());
    if (fits && sites.tree.sees(node.begin, *other->declaration) && names.insert(other->text).second)
      sites.replace(node, other->text, 1);
  }
  std::set<std::string> numbers{"0", "1"};
  for (const Node* other : sites.around(node)) {
    if (other->kind == Kind::number && numbers.size() < 2 + most_names && numbers.insert(other->text).second)
      sites.replace(node, other->text, 2);
  }
  if (node.parent->is(Kind::binary, {"/", "*"}) && node.text.find('.') == std::string::npos)
    sites.replace(node, node.text + ".0", 1);
}

/// For a variable with its parts, whose value is used.
void change_place(Sites& sites, const Node& place) {
  const Node& outer = *place.parent;
  const std::string text = sites.text(place);
  const bool is_number = sites.tree.is_python() ? place.type.empty() : place.is_number();
  const bool is_last =
      outer.kind != Kind::binary || (!place.is_first() && !outer.is(Kind::binary, {"*", "/", "%", "//"}));
  for (const char* shift : {" + 1", " - 1"}) {
    if (is_last && outer.kind != Kind::subscript) sites.replace(place, text + shift, 1);
  }
  if (is_number && (place.is_first() || !outer.is(Kind::binary, {"+", "-", "*", "/", "%"})))
    sites.replace(place, "-" + text, 1);
  if (is_number && outer.kind == Kind::binary && !joins_tests(outer))
    sites.replace(place, text + " * " + text, 2);
  if (place.is_first() && outer.is(Kind::binary, {"/"}) && !sites.tree.is_python())
    sites.replace(place, "(double)" + text, 1);
  const auto next = std::ranges::find(outer.children, &place) + 1;
  if (next != outer.children.end() && (*next)->is({Kind::name, Kind::subscript, Kind::member}) &&
      !(*next)->is_expanded &&
      (outer.is({Kind::call, Kind::list}) || outer.is(Kind::binary, {"-", "/", "//", "%"})))
    sites.replace({place.begin, (*next)->end},
                  sites.text(**next) + sites.text({place.end, (*next)->begin}) + text);
}

/// All of what is assigned, returned or printed.
bool is_whole_value(const Node& node) {
  const Node& outer = *node.parent;
  return node.kind >= Kind::name &&
         (outer.is(Kind::exit, {"return"}) || (outer.kind == Kind::variable && node.role == Role::value) ||
          (!node.is_first() &&
           (outer.kind == Kind::assignment || outer.callee() == "printf" || outer.callee() == "print")));
}

bool compares(const Node& node) { return node.is(Kind::binary, {"<", "<=", ">", ">=", "==", "!="}); }

/// Where the language reads a row of operators otherwise than a beginner does.
void regroup(Sites& sites, const Node& node) {
  const Node& left = *node.children[0];
  const Node& right = *node.children[1];
  if (compares(node) && compares(left) && !sites.tree.is_python())
    sites.replace(node, sites.text(left) + " && " + sites.text({left.children[1]->begin, node.end}));
  if (joins_tests(node) && compares(left) &&
      right.is({Kind::name, Kind::number, Kind::character, Kind::string}))
    sites.replace(right, sites.text({left.begin, left.children[1]->begin}) + sites.text(right));
  const auto bracket = [&](Span span) {
    sites.replace(node,
                  sites.text({node.begin, span.begin}) + "(" + sites.text(span) + ")" +
                      sites.text({span.end, node.end}),
                  1);
  };
  if (compares(node)) return;
  if (right.kind == Kind::binary && joins_tests(right) == joins_tests(node) && !compares(right))
    bracket({node.begin, right.children[0]->end});
  if (left.kind == Kind::binary && joins_tests(left) == joins_tests(node) && !compares(left))
    bracket({left.children[1]->begin, node.end});
}

}  // namespace

void change_operator(Sites& sites, const Node& node) {
  static const std::vector<Texts> families{
      {"<", "<=", ">", ">=", "==", "!="}, {"+", "-", "*", "/", "%", "//"}, {"=", "+=", "-=", "*="}};
  static const std::multimap<std::string, std::string> mistaken{
      {"&", "&&"},      {"&", "%"},   {"|", "||"},      {"in", "not in"},
      {"not in", "in"}, {"is", "=="}, {"is not", "!="}, {"^", "**"}};
  if (!node.is({Kind::binary, Kind::assignment})) return;
  if (node.text == "=" && is_test(node)) return sites.rename(node, "==");
  for (const Texts& family : families) {
    for (const std::string& other : std::ranges::count(family, node.text) > 0 ? family : Texts()) {
      if (other != "//" || sites.tree.is_python()) sites.rename(node, other);
    }
  }
  for (auto [entry, last] = mistaken.equal_range(node.text); entry != last; ++entry)
    sites.rename(node, entry->second);
  if (node.kind == Kind::binary) regroup(sites, node);
  if (node.text == "==" && node.parent->kind == Kind::simple) sites.rename(node, "=", 1);
  if (node.is(Kind::binary, {"+", "-", "*", "/", "//", "%"}))
    sites.replace(node, sites.text(*node.children[0]), node.children[1]->kind == Kind::number ? 0 : 2);
}

void change_operand(Sites& sites, const Node& node) {
  constexpr std::size_t most_indices = 5;
  const Node& outer = *node.parent;
  if (node.kind >= Kind::name && !node.is({Kind::number, Kind::unary, Kind::truth}) &&
      outer.kind != Kind::group && is_test(node))
    sites.replace(node, sites.negated(node));
  if (node.kind == Kind::group) sites.replace(node, "abs" + sites.text(node));
  if (node.is(Kind::name, {"abs"}) && !sites.tree.is_python()) sites.rename(node, "fabs");
  if (node.kind == Kind::character) change_character(sites, node);
  if (node.is(Kind::exit, {"break", "continue"}) && node.inside({Kind::loop}) != nullptr)
    sites.rename(node, node.text == "break" ? "continue" : "break");
  if (node.is_variable() && sites.tree.content.substr(0, node.begin).ends_with('[')) {
    for (const std::string& other : sites.others_like(node, most_indices)) sites.rename(node, other);
  }
  if (node.kind != Kind::number) return;
  if (node.text != "0" && outer.text != "-" && (outer.text != "+" || node.is_first()))
    sites.replace(node, "-" + node.text);
  // Where a greatest or least value starts.
  for (const char* extreme : {"-2147483647", "2147483647"}) {
    if (outer.is(Kind::assignment, {"="}) || (outer.kind == Kind::variable && node.role == Role::value))
      sites.replace(node, extreme, 1);
  }
}

void change_value(Sites& sites, const Node& node) {
  const bool is_python = sites.tree.is_python();
  const std::string own = sites.text(node);
  const Node& outer = *node.parent;
  if (is_whole_value(node) && node.is({Kind::binary, Kind::name, Kind::call})) {
    const bool is_real = node.type == "float" || node.type == "double";
    if (is_python || node.is_number()) sites.replace(node, (is_real ? "fabs(" : "abs(") + own + ")", 1);
    if (node.kind == Kind::binary && !compares(node) && !joins_tests(node)) {
      for (const std::string& other : {"-(" + own + ")", own + " + 1", own + " - 1"})
        sites.replace(node, other, 2);
    }
  }
  if (node.kind == Kind::call && outer.kind != Kind::simple &&
      (node.callee() == "len" || node.callee() == "strlen")) {
    for (const char* shift : {" + 1", " - 1"}) sites.replace(node, own + shift, 1);
  }
  if (!is_python) return;
  if (node.is_variable() && (node.role == Role::value || is_whole_value(node)))
    sites.replace(node, own + "[:]", 1);
  if (outer.is(Kind::binary, {"+"}) || outer.is(Kind::assignment, {"+="})) {
    if (!node.is_first() && node.is({Kind::name, Kind::subscript, Kind::group})) {
      for (const std::string& other : {"[" + own + "]", "(" + own + ",)"}) sites.replace(node, other, 1);
    }
  }
  if (node.kind == Kind::list && node.children.empty() && outer.kind != Kind::binary)
    sites.replace(node, own == "[]" ? "()" : "[]");
  if (node.callee() == "int" && own.find('*') != std::string::npos) sites.rename(*node.children[0], "round");
  if (outer.kind != Kind::simple || node.inside({Kind::function}) == nullptr) return;
  // A result that is printed or dropped, and the nothing that a list's method gives.
  if (node.callee() == "print" && node.children.size() == 2)
    sites.replace(node, "return " + sites.text(*node.children[1]));
  if (node.kind != Kind::assignment && outer.next() == nullptr) sites.replace(node, "return " + own, 1);
  if (node.kind == Kind::assignment && node.children.back()->kind == Kind::call)
    sites.replace(node, sites.text(*node.children.back()), 1);
}

void move_argument(Sites& sites, const Node& node) {
  constexpr std::size_t most_arguments = 8;
  if (node.kind != Kind::call || node.children.size() > most_arguments) return;
  std::vector<const Node*> arguments(node.children.begin() + 1, node.children.end());
  std::erase_if(arguments, [](const Node* one) { return one->kind == Kind::string; });
  if (std::ranges::any_of(arguments, &Node::is_expanded)) return;
  for (std::size_t from = 0; from < arguments.size(); ++from) {
    for (std::size_t to = 0; to < arguments.size(); ++to) {
      std::vector<const Node*> moved = arguments;
      moved.erase(moved.begin() + static_cast<std::ptrdiff_t>(from));
      moved.insert(moved.begin() + static_cast<std::ptrdiff_t>(to), arguments[from]);
      std::string list;
      for (std::size_t index = 0; index < moved.size(); ++index)
        list += (index > 0 ? sites.text({arguments[index - 1]->end, arguments[index]->begin}) : "") +
                sites.text(*moved[index]);
      if (std::ranges::equal(moved, arguments, {}, &Node::type, &Node::type))
        sites.replace({arguments.front()->begin, arguments.back()->end}, list, 1);
    }
  }
}

void exchange_names(Sites& sites, const Node& node) {
  constexpr std::size_t most_names = 6;
  if ((!node.is_flat() || node.kind == Kind::declaration) && node.role != Role::condition &&
      node.role != Role::value)
    return;
  std::vector<const Node*> variables = variables_in(node);
  variables.resize(std::min(variables.size(), most_names));
  for (const Node* one : variables) {
    for (const Node* other : variables) {
      if (one >= other || (one->type != other->type && !(one->is_number() && other->is_number()))) continue;
      std::vector<Edit> renamings;
      for (const Node* use : node.all()) {
        if (use->is_variable() && !use->is_expanded && (use->text == one->text || use->text == other->text))
          renamings.push_back({.kind = sites.kind,
                               .file = "",
                               .line = 0,
                               .offset = use->at,
                               .length = use->text.size(),
                               .replacement = use->text == one->text ? other->text : one->text});
      }
      sites.replace(node, apply_edits(sites.text(node), renamings, node.begin), 1);
    }
  }
}

void change_name(Sites& sites, const Node& node) {
  constexpr std::size_t most_names = 14;
  for (std::size_t rank = 0; const std::string& other :
                             node.kind == Kind::character ? Texts() : sites.others_like(node, most_names))
    sites.rename(node, other, rank++ < most_names / 2 ? 1 : 2);
  if (node.kind == Kind::number) change_number(sites, node);
  // Python runs a program that names a variable which it does not have.
  if (sites.tree.is_python() && node.kind == Kind::name && node.declaration == nullptr &&
      node.parent->callee() != node.text) {
    for (const Node* other : sites.around(node)) {
      if (other->declaration == other || other->role == Role::parameter) sites.rename(node, other->text, 1);
    }
  }
  if (!node.is_variable()) return;
  const Node& place = place_from(node);
  const bool is_changed = place.is_written() || place.parent->is(Kind::unary, {"++", "--"}) ||
                          (place.is_first() && place.parent->kind == Kind::assignment);
  if (!is_changed) change_place(sites, place);
}

}  // namespace gabarito::syntax
