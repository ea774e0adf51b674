// Repairs that change one operator, constant, name or declaration, or put a little around an operand.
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
  if (place.is_first() && outer.is(Kind::binary, {"/"}) && !sites.tree.is_python())
    sites.replace(place, "(double)" + text, 1);
  const auto next = std::ranges::find(outer.children, &place) + 1;
  if (next != outer.children.end() && (*next)->is({Kind::name, Kind::subscript, Kind::member}) &&
      !(*next)->is_expanded &&
      (outer.is({Kind::call, Kind::list}) || outer.is(Kind::binary, {"-", "/", "//", "%"})))
    sites.replace({place.begin, (*next)->end},
                  sites.text(**next) + sites.text({place.end, (*next)->begin}) + text);
}

void widen(Sites& sites, const Node& variable) {
  const std::vector<const Node*>& all = variable.parent->children;
  const auto own = std::ranges::find(all, &variable);
  // One that is declared with others gets a declaration of its own.
  const bool shares_type = variable.begin == variable.at && own != all.begin();
  const bool lends_type =
      own + 1 != all.end() && own[1]->kind == Kind::variable && own[1]->begin == own[1]->at;
  const Span span{shares_type ? own[-1]->end : variable.begin, lends_type ? own[1]->begin : variable.end};
  const bool is_summed = std::ranges::any_of(sites.tree.nodes, [&](const Node& use) {
    return use.declaration == &variable && use.is_first() &&
           (use.parent->is(Kind::assignment, {"+=", "*="}) || use.parent->is(Kind::binary, {"/"}));
  });
  for (const std::string wider : {"double", "float", "long long"}) {
    if (wider != "double" && variable.type != "int") continue;
    std::string text = (shares_type ? "; " : "") + wider;
    text.append(" ")
        .append(sites.text({variable.at, variable.end}))
        .append(lends_type ? "; " + variable.type + " " : "");
    if (Edit* edit = sites.replace(span, text, is_summed ? 0 : 2))
      edit->line = sites.tree.line_at(variable.at);
  }
}

}  // namespace

void change_operator(Sites& sites, const Node& node) {
  static const std::vector<Texts> families{
      {"<", "<=", ">", ">=", "==", "!="}, {"+", "-", "*", "/", "%", "//"}, {"=", "+=", "-=", "*="}};
  static const std::multimap<std::string, std::string> mistaken{
      {"&", "&&"}, {"&", "%"}, {"|", "||"}, {"in", "not in"}};
  if (!node.is({Kind::binary, Kind::assignment})) return;
  if (node.text == "=" && is_test(node)) return sites.rename(node, "==");
  for (const Texts& family : families) {
    for (const std::string& other : std::ranges::count(family, node.text) > 0 ? family : Texts()) {
      if (other != "//" || sites.tree.is_python()) sites.rename(node, other);
    }
  }
  for (auto [entry, last] = mistaken.equal_range(node.text); entry != last; ++entry)
    sites.rename(node, entry->second);
  if (node.text == "==" && node.parent->kind == Kind::simple) sites.rename(node, "=", 1);
  if (node.is(Kind::binary, {"+", "-"}) && node.children[1]->kind == Kind::number)
    sites.replace(node, sites.text(*node.children[0]));
}

void change_operand(Sites& sites, const Node& node) {
  constexpr std::size_t most_indices = 5;
  const Node& outer = *node.parent;
  if (node.kind >= Kind::name && !node.is({Kind::number, Kind::unary, Kind::truth}) &&
      outer.kind != Kind::group && is_test(node))
    sites.replace(node, sites.negated(node));
  if (node.kind == Kind::group) sites.replace(node, "abs" + sites.text(node));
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

void change_name(Sites& sites, const Node& node) {
  constexpr std::size_t most_names = 14;
  for (std::size_t rank = 0; const std::string& other :
                             node.kind == Kind::character ? Texts() : sites.others_like(node, most_names))
    sites.rename(node, other, rank++ < most_names / 2 ? 0 : 1);
  if (node.kind == Kind::number) change_number(sites, node);
  if (!node.is_variable()) return;
  const Node& place = place_from(node);
  const bool is_changed = place.is_written() || place.parent->is(Kind::unary, {"++", "--"}) ||
                          (place.is_first() && place.parent->kind == Kind::assignment);
  if (!is_changed) change_place(sites, place);
}

void change_declaration(Sites& sites, const Node& node) {
  const Tree& tree = sites.tree;
  if (node.role == Role::size) {
    const bool is_used_where_it_fails = std::ranges::any_of(tree.nodes, [&](const Node& use) {
      return use.text == node.parent->text &&
             std::ranges::count(sites.hints.error_lines, tree.line_of(use)) > 0;
    });
    sites.replace(node, sites.text(node) + " + 1", is_used_where_it_fails ? -2 : 0);
  }
  if (node.kind == Kind::variable && (node.type == "int" || node.type == "float")) widen(sites, node);
}

}  // namespace gabarito::syntax
