// Repairs that add a clause, a special case or a statement, made of the program's own parts.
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

/// What the code near a node is made of, the nearest first.
struct Ingredients {
  Texts places;
  /// Those places that are not known to be arrays or structures.
  Texts numbers;
  /// Those that are whole variables.
  Texts variables;
  Nodes tests;
  /// The expressions of simple statements, and exits.
  Nodes statements;

  Ingredients(const Sites& sites, const Node& from) {
    constexpr std::size_t most_places = 16;
    constexpr std::size_t most_variables = 6;
    constexpr std::size_t most_nodes = 24;
    for (const Node* other : sites.around(from)) {
      if (other->step() == nullptr) continue;
      if (other->is_variable() && sites.tree.sees(from.begin, *other->declaration) &&
          places.size() < most_places) {
        const Node& place = place_from(*other);
        add_new(places, sites.text(place), most_places);
        if (sites.tree.is_python() || other->is_number()) add_new(variables, other->text, most_variables);
        if (sites.tree.is_python() || place.is_number() || place.type.ends_with('*') ||
            place.type.starts_with("enum"))
          add_new(numbers, sites.text(place), most_places);
      }
      if (other->role == Role::condition && tests.size() < most_nodes)
        std::ranges::copy(tests_in(*other), std::back_inserter(tests));
      if (other->is({Kind::simple, Kind::exit}) && statements.size() < most_nodes)
        statements.push_back(other);
    }
  }
};

/// What the failing cases share, said of each variable at hand. Where nothing is known, the usual edges.
Texts guards_for(const Sites& sites, const Ingredients& near) {
  static const Texts edges{"@ == 0", "@ == 1", "@ < 0", "len($) == 0"};
  Texts guards;
  for (const std::string& condition : sites.hints.conditions.empty() ? edges : sites.hints.conditions) {
    const bool is_of_list = condition.find('$') != std::string::npos;
    for (const std::string& one : is_of_list && !sites.tree.is_python() ? Texts() : near.variables) {
      const std::string guard = text::replace_all(text::replace_all(condition, "@", one), "$", one);
      for (const std::string& other : near.variables) {
        if (other != one || condition.find('#') == std::string::npos)
          add_new(guards, text::replace_all(guard, "#", other), SIZE_MAX);
      }
    }
  }
  return guards;
}

std::string guarded(const Sites& sites, const std::string& guard, const Texts& statements) {
  if (sites.tree.is_python()) return "if " + guard + ":\n    " + text::join(statements, "\n    ");
  return "if (" + guard + ") { " + text::join(statements, "; ") + "; }";
}

/// The statements that give the failing case's right answer and end the function; none if it is not known.
Texts answering(const Sites& sites, const Node& step) {
  const Hints& hints = sites.hints;
  const Node* function = step.inside({Kind::function});
  if (!hints.result.empty() && function != nullptr) return {"return " + hints.result};
  if (hints.answer.empty()) return {};
  if (sites.tree.is_python())
    return {"print(\"" + hints.answer + "\")", function != nullptr ? "return" : "exit()"};
  const bool is_void = function != nullptr && function->type.starts_with("void");
  return {"printf(\"" + hints.answer + "\\n\")", is_void ? "return" : "return 0"};
}

/// A statement that prints the line that the output lacks; empty if there is none, or it is not plain.
std::string printing_missing_line(const Sites& sites) {
  const std::string& line = sites.hints.missing_line;
  if (line.empty() || line.find_first_of("\"\\%") != std::string::npos) return "";
  return sites.tree.is_python() ? "print(\"" + line + "\")" : "printf(\"" + line + "\\n\")";
}

/// Calls of the file's own functions that take nothing.
Texts calls_for(const Tree& tree) {
  Texts calls;
  for (const Node& function : tree.nodes) {
    if (function.kind == Kind::function && function.part(Role::body) != nullptr &&
        function.part(Role::parameter) == nullptr && (function.text != "main" || tree.is_python()))
      calls.push_back(function.text + "()");
  }
  return calls;
}

/// Statements to add, each with its cost. One that leaves can only come last.
std::vector<std::pair<std::string, int>> statements_for(const Sites& sites, const Node& from, bool is_last) {
  constexpr std::size_t few = 6;
  const bool is_python = sites.tree.is_python();
  const Ingredients near(sites, from);
  std::vector<std::pair<std::string, int>> all;
  const auto add = [&](const std::string& text, int cost) {
    if (!text.empty()) all.emplace_back(is_python || text.ends_with(';') ? text : text + ";", cost);
  };
  add(printing_missing_line(sites), 2);
  add(is_python ? "print()" : R"(printf("\n"))", 2);
  for (const std::string& call : calls_for(sites.tree)) add(call, 2);
  const bool is_in_loop = sites.site->inside({Kind::loop}) != nullptr;
  for (const std::string& text :
       Texts{is_in_loop ? "continue" : "", is_in_loop ? "break" : "", is_python ? "" : "return 0"})
    add(is_last ? text : "", 2);
  if (is_last && !sites.hints.result.empty()) add("return " + sites.hints.result, 3);
  for (std::size_t index = 0; index < near.statements.size(); ++index) {
    if (near.statements[index]->kind == Kind::exit && !is_last) continue;
    add(sites.text(*near.statements[index]), index < few ? 2 : 3);
    for (const std::string& text : index < 2 ? sites.variations(*near.statements[index]) : Texts())
      add(text, 4);
  }
  for (std::size_t index = 0; index < std::min(near.numbers.size(), few); ++index) {
    const std::string& place = near.numbers[index];
    for (const char* change :
         is_python ? std::array{" += 1", " -= 1", " = 0", " = 1"} : std::array{"++", "--", " = 0", " = 1"})
      add(place + change, 3);
    add(is_python ? "print(" + place + ")" : R"(printf("%d\n", )" + place + ")",
        sites.hints.missing_line.empty() ? 4 : 2);
    if (is_last && is_python) add("return " + place, 2);
    // A copy, so that the caller's list stays as it was.
    if (is_python && from.is_first() && from.parent->parent->kind == Kind::function)
      add(std::string(place).append(" = ").append(place).append("[:]"), 2);
    for (std::size_t other = 0; other < std::min(near.numbers.size(), few); ++other)
      add(other == index ? "" : place + " = " + near.numbers[other], 4);
  }
  return all;
}

}  // namespace

void join_test(Sites& sites, const Node& to, const std::string& test, int cost) {
  const std::string own = joins_tests(to) ? "(" + sites.text(to) + ")" : sites.text(to);
  for (const char* joint :
       sites.tree.is_python() ? std::array{" and ", " or "} : std::array{" && ", " || "}) {
    const std::string joined = std::string(own).append(joint).append(test);
    sites.replace(to, to.role == Role::condition ? joined : "(" + joined + ")", cost);
  }
}

void add_clause(Sites& sites, const Node& node) {
  constexpr std::size_t most_borrowed = 10;
  const bool is_returned = node.parent != nullptr && node.parent->is(Kind::exit, {"return"}) &&
                           (joins_tests(node) || node.is(Kind::binary, {"==", "!=", "<", "<=", ">", ">="}));
  if (node.role != Role::condition && !is_returned) return;
  const Ingredients near(sites, node);
  for (const Node* test : tests_in(node)) {
    const auto acts = [](const Node* part) {
      return part->kind == Kind::assignment || part->is(Kind::unary, {"++", "--"});
    };
    if (std::ranges::any_of(test->all(), acts)) continue;
    for (const std::string& text : sites.variations(*test)) join_test(sites, *test, text, 2);
  }
  for (const std::string& guard : guards_for(sites, near)) {
    join_test(sites, node, guard, 2);
    join_test(sites, node, (sites.tree.is_python() ? "not " + guard : "!(" + guard + ")"), 2);
  }
  for (std::size_t index = 0; index < near.tests.size(); ++index) {
    const Node& test = *near.tests[index];
    if (node.holds(test)) continue;
    join_test(sites, node, sites.text(test), index < most_borrowed ? 3 : 4);
    join_test(sites, node, sites.negated(test), index < most_borrowed ? 3 : 4);
    for (const std::string& text : index < most_borrowed / 2 ? sites.variations(test) : Texts())
      join_test(sites, node, text, 4);
  }
}

void add_branch(Sites& sites, const Node& node) {
  const Node* condition = node.part(Role::condition);
  const Node* body = node.part(Role::body);
  const Texts answer = answering(sites, node);
  if (node.kind != Kind::branch || condition == nullptr || body == nullptr || answer.empty()) return;
  const bool is_python = sites.tree.is_python();
  const std::string line = "\n" + sites.margin_of(node);
  const auto add = [&](const std::string& branch, int cost) {
    std::optional<Edit> edit = sites.edit_of(
        {body->end, body->end}, text::replace_all("\n" + branch, "\n", line), cost, Cause::missing);
    if (!edit) return;
    if (const Node* otherwise = node.part(Role::otherwise)) edit->line = sites.tree.line_of(*otherwise);
    sites.repairs.push_back({{*edit}, cost, 1, true});
  };
  if (node.part(Role::otherwise) == nullptr)
    add(is_python ? "else:\n    " + answer[0] : "else " + answer[0] + ";", 2);
  Texts guards = guards_for(sites, Ingredients(sites, node));
  for (const char* sign : {"==", "<", ">"}) {
    if (condition->kind == Kind::binary && !joins_tests(*condition))
      guards.push_back(sites.text({condition->begin, condition->at}) + sign +
                       sites.text({condition->at + condition->text.size(), condition->end}));
  }
  for (const std::string& guard : guards)
    add((is_python ? "el" : "else ") + guarded(sites, guard, {answer[0]}), 3);
}

void add_special_case(Sites& sites, const Node& node) {
  if (!node.is_step() || node.is({Kind::block, Kind::function, Kind::record, Kind::empty})) return;
  const Ingredients near(sites, node);
  const Texts answer = node.inside({Kind::loop, Kind::branch}) == nullptr ? answering(sites, node) : Texts();
  for (const std::string& guard : guards_for(sites, near)) {
    const auto early =
        answer.empty() ? std::nullopt : sites.insertion(node, guarded(sites, guard, answer), false, 3);
    if (early) sites.repairs.push_back({{*early}, early->cost, 1, true});
    if (const std::string name = guard.substr(0, guard.find(' ')); guard.ends_with(" < 0"))
      sites.keep(sites.insertion(node, guarded(sites, guard, {std::string(name).append(" = -").append(name)}),
                                 false, 3));
    if (node.kind != Kind::simple || sites.hints.conditions.empty()) continue;
    const std::string skipping =
        guarded(sites, sites.tree.is_python() ? "not " + guard : "!(" + guard + ")",
                {sites.text({node.begin, node.end - (sites.tree.is_python() ? 0 : 1)})});
    sites.replace(node, text::replace_all(skipping, "\n", "\n" + sites.margin_of(node)), 4);
  }
}

void add_statement(Sites& sites, const Node& node) {
  if (!node.is_step() || node.kind == Kind::block ||
      (node.role == Role::otherwise && node.kind == Kind::branch))
    return;
  for (const auto& [text, cost] : statements_for(sites, node, false))
    sites.keep(sites.insertion(node, text, false, cost));
  if (node.next() != nullptr || node.kind == Kind::exit) return;
  for (const auto& [text, cost] : statements_for(sites, *node.all().back(), true))
    sites.keep(sites.insertion(node, text, true, cost));
}

}  // namespace gabarito::syntax
