// Repairs that add a test or a statement made of the program's own parts.
#include <algorithm>
#include <array>

#include "harness/syntax/edits/sites.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax {
namespace {

using Nodes = std::vector<const Node*>;

void add_new(Texts& texts, std::string text, std::size_t most) {
  if (texts.size() < most && std::ranges::find(texts, text) == texts.end()) texts.push_back(std::move(text));
}

/// The tests that a condition joins, each without its brackets.
void add_tests(const Node& condition, Nodes& tests) {
  if (!joins_tests(condition) && condition.kind != Kind::group) return tests.push_back(&condition);
  for (const Node* part : condition.children) add_tests(*part, tests);
}

/// What the code near a node is made of, the nearest first.
struct Ingredients {
  Texts places;
  /// Those places that are not known to be arrays or structures.
  Texts numbers;
  Texts constants{"0", "1"};
  Nodes tests;
  /// The expressions of simple statements, and exits.
  Nodes statements;

  Ingredients(const Sites& sites, const Node& from) {
    constexpr std::size_t most_places = 16;
    constexpr std::size_t most_constants = 10;
    constexpr std::size_t most_nodes = 24;
    for (const Node* other : sites.around(from)) {
      if (other->step() == nullptr) continue;
      if (other->is_variable() && sites.tree.sees(from.begin, *other->declaration) &&
          places.size() < most_places) {
        const Node& place = place_from(*other);
        add_new(places, sites.text(place), most_places);
        if (sites.tree.is_python() || place.is_number() || place.type.ends_with('*') ||
            place.type.starts_with("enum"))
          add_new(numbers, sites.text(place), most_places);
      }
      if (other->is({Kind::character, Kind::number, Kind::truth}) ||
          other->is(Kind::macro, {"NULL", "true", "false"}))
        add_new(constants, sites.text(*other), most_constants);
      if (other->role == Role::condition && tests.size() < most_nodes) add_tests(*other, tests);
      if (other->is({Kind::simple, Kind::exit}) && statements.size() < most_nodes)
        statements.push_back(other);
    }
    for (const char letter : sites.hints.letters) add_new(constants, {'\'', letter, '\''}, SIZE_MAX);
  }
};

/// For a condition that tests nothing.
void replace_condition(Sites& sites, const Node& condition, const Ingredients& near) {
  // `while (1)` is mostly meant, and its many repairs would crowd out all others.
  const int cost = condition.parent->kind == Kind::loop && condition.kind != Kind::binary ? 3 : 0;
  for (const Node* test : near.tests) {
    Texts texts = sites.variations(*test);
    texts.insert(texts.end(), {sites.text(*test), sites.negated(*test)});
    for (const std::string& text : texts) sites.replace(condition, text, cost);
  }
  Texts others = near.constants;
  for (const std::string& place : near.numbers) {
    sites.replace(condition, place, cost);
    sites.replace(condition, (sites.tree.is_python() ? "not " : "!") + place, cost);
    for (const std::string& other : others) {
      for (const char* sign : {" == ", " != ", " < ", " > ", " <= ", " >= "})
        sites.replace(condition, std::string(place).append(sign).append(other), cost);
    }
    others.push_back(place);
  }
}

void extend_condition(Sites& sites, const Node& condition, const Ingredients& near) {
  constexpr std::size_t most_borrowed = 10;
  const auto join = [&](const Node& node, const std::string& test, int cost) {
    const std::string own = joins_tests(node) ? "(" + sites.text(node) + ")" : sites.text(node);
    for (const char* joint :
         sites.tree.is_python() ? std::array{" and ", " or "} : std::array{" && ", " || "}) {
      const std::string joined = std::string(own).append(joint).append(test);
      sites.replace(node, &node == &condition ? joined : "(" + joined + ")", cost);
    }
  };
  Nodes own_tests;
  add_tests(condition, own_tests);
  for (const Node* test : own_tests) {
    for (const std::string& text : sites.variations(*test)) join(*test, text, 1);
  }
  for (std::size_t index = 0; index < near.tests.size(); ++index) {
    const Node& test = *near.tests[index];
    if (condition.holds(test)) continue;
    join(condition, sites.text(test), index < most_borrowed ? 2 : 3);
    join(condition, sites.negated(test), index < most_borrowed ? 2 : 3);
    for (const std::string& text : index < most_borrowed / 2 ? sites.variations(test) : Texts())
      join(condition, text, 3);
  }
}

/// Calls of the file's own functions, with their parameters' names or with what is at hand.
Texts calls_for(const Sites& sites, const Ingredients& near) {
  constexpr std::size_t most_values = 6;
  const Tree& tree = sites.tree;
  Texts values(near.places.begin(),
               near.places.begin() + std::min<std::ptrdiff_t>(most_values, std::ssize(near.places)));
  for (std::size_t index = 0; index < std::min(most_values, near.places.size()) && !tree.is_python(); ++index)
    values.push_back("&" + near.places[index]);
  Texts calls;
  for (const Node& function : tree.nodes) {
    const std::string& name = function.text;
    if (function.kind != Kind::function || function.part(Role::body) == nullptr ||
        (name == "main" && !tree.is_python()) || name.starts_with("__"))
      continue;
    Texts parameters;
    for (const Node* part : function.children) {
      if (part->role == Role::parameter && part->text != "self") parameters.push_back(part->text);
    }
    Texts arguments{text::join(parameters, ", ")};
    // One that is called somewhere is among the statements that are varied.
    for (const std::string& first :
         std::ranges::count(tree.nodes, name, &Node::callee) == 0 ? values : Texts()) {
      if (parameters.size() == 1) arguments.push_back(first);
      for (const std::string& second : parameters.size() == 2 ? values : Texts())
        arguments.push_back(std::string(first).append(", ").append(second));
    }
    Texts starts{name};
    for (const std::string& place : function.inside({Kind::record}) != nullptr ? near.places : Texts())
      add_new(starts, place.substr(0, place.find_first_of(".[(")).append(".").append(name), most_values);
    for (const std::string& start : starts) {
      for (const std::string& list : arguments)
        calls.push_back(std::string(start).append("(").append(list).append(")"));
    }
  }
  return calls;
}

/// Statements to add, each with its cost. A wide choice is only for a place that is known to lack one.
std::vector<std::pair<std::string, int>> statements_for(const Sites& sites, const Node& from, bool is_wide) {
  constexpr std::size_t few = 6;
  const bool is_python = sites.tree.is_python();
  const Ingredients near(sites, from);
  std::vector<std::pair<std::string, int>> all;
  const auto add = [&](const std::string& text, int cost) {
    if (!text.empty()) all.emplace_back(is_python || text.ends_with(';') ? text : text + ";", cost);
  };
  const bool is_in_loop = sites.site->inside({Kind::loop}) != nullptr;
  for (const std::string& text : Texts{"return", printing_missing_line(sites), is_in_loop ? "continue" : "",
                                       is_in_loop || is_wide ? "break" : ""})
    add(text, 1);
  if (is_wide) add(is_python ? "print()" : R"(printf("\n"))", 1);
  for (const std::string& call : calls_for(sites, near)) add(is_wide || call.ends_with("()") ? call : "", 1);
  for (std::size_t index = 0; index < near.statements.size(); ++index) {
    add(sites.text(*near.statements[index]), index < few ? 1 : 2);
    for (const std::string& text : is_wide || index < 2 ? sites.variations(*near.statements[index]) : Texts())
      add(text, 3);
  }
  for (std::size_t index = 0; index < near.numbers.size() && (is_wide || index < few); ++index) {
    const std::string& place = near.numbers[index];
    for (const char* change :
         is_python ? std::array{" += 1", " -= 1", " = 0"} : std::array{"++", "--", " = 0"})
      add(place + change, 2);
    add(is_python ? "print(" + place + ")" : R"(printf("%d\n", )" + place + ")",
        sites.hints.missing_line.empty() ? 3 : 1);
    for (std::size_t other = 0; other < near.numbers.size() && (is_wide || other < few); ++other)
      add(place + " = " + near.numbers[other], 3);
    if (!is_wide) continue;
    for (const std::string& constant : near.constants)
      add(std::string(place).append(" = ").append(constant), 3);
    for (const std::string& other : near.numbers) {
      add(std::string(place).append(" += ").append(other), 3);
      if (is_python) add(std::string(place).append(".append(").append(other).append(")"), 3);
    }
    add("return " + place, 3);
    if (is_python) add(place + ".pop()", 3);
  }
  for (const std::string& constant : is_wide ? near.constants : Texts()) add("return " + constant, 3);
  return all;
}

}  // namespace

void add_condition(Sites& sites, const Node& node) {
  if (node.role != Role::condition) return;
  const bool tests_something =
      std::ranges::any_of(node.all(), [](const Node* part) { return part->is({Kind::name, Kind::call}); });
  (tests_something ? extend_condition : replace_condition)(sites, node, Ingredients(sites, node));
}

void fill_empty_statement(Sites& sites, const Node& node) {
  if (node.kind != Kind::empty) return;
  for (const auto& [text, cost] : statements_for(sites, node, true))
    sites.replace(node, text, 0, Cause::missing);
}

void add_statement(Sites& sites, const Node& node) {
  if (!node.is_step() || !node.is_in_block() || node.kind == Kind::empty) return;
  const std::string margin = sites.text(
      {sites.tree.line_starts[static_cast<std::size_t>(sites.tree.line_of(node) - 1)], node.begin});
  const bool starts_line = margin.find_first_not_of(" \t") == std::string::npos;
  const std::string gap = !sites.tree.is_python() ? " " : starts_line ? "\n" + margin : "; ";
  for (const auto& [text, cost] : statements_for(sites, node, false))
    sites.replace({node.begin, node.begin}, text + gap, cost, Cause::missing);
  if (node.next() != nullptr) return;
  for (const auto& [text, cost] : statements_for(sites, *node.all().back(), false))
    sites.replace({node.end, node.end}, gap + text, cost, Cause::missing);
}

}  // namespace gabarito::syntax
