#include "harness/syntax/borrow/matching.hpp"

#include <algorithm>
#include <set>

namespace gabarito::syntax {
namespace matching {
namespace {

/// What a match needs, and what puts it beyond doubt, of the sum in `likeness`.
constexpr double least_likeness = 0.6;
constexpr double sure_likeness = 2.5;

struct Variable {
  std::string name;
  std::vector<std::string> values{};
  /// What stands around each of its uses.
  std::vector<std::string> settings{};
  /// Its place among the parameters, from 1; 0 for another variable.
  std::size_t parameter = 0;
  /// How many subscripts it takes; -1 if that is not known.
  std::ptrdiff_t rank = -1;
};

std::string function_of(const Node& body) {
  return body.parent->kind == Kind::function ? body.parent->text : "";
}

std::vector<const Node*> bodies_in(const Tree& tree) {
  std::vector<const Node*> bodies;
  for (const Node& node : tree.nodes) {
    if (node.kind == Kind::block && !node.is_expanded && node.parent->is({Kind::function, Kind::file}))
      bodies.push_back(&node);
  }
  return bodies;
}

std::string setting_of(const Node& use) {
  const Node& outer = *use.parent;
  int loops = 0;
  for (const Node* loop = use.inside({Kind::loop}); loop != nullptr; loop = loop->inside({Kind::loop}))
    ++loops;
  const bool is_counted = outer.role == Role::step || use.role == Role::target;
  const std::string what = outer.kind == Kind::call ? std::string(outer.callee()) : outer.text;
  return std::to_string(static_cast<int>(outer.kind)) + what + (use.is_first() ? "<" : ">") +
         (is_counted ? std::to_string(loops) : "");
}

std::vector<Variable> variables_of(Observed program, const Node& body) {
  std::vector<Variable> all;
  const Node& whole = body.parent->kind == Kind::function ? *body.parent : body;
  for (const Node* node : whole.all()) {
    const Node* declared = node->kind == Kind::variable ? node
                           : node->is_variable()        ? node->declaration
                                                        : nullptr;
    const Node* function = node->inside({Kind::function});
    if (declared == nullptr || !declared->is_own || declared->parent->kind == Kind::call ||
        (function != nullptr && function != &whole))
      continue;
    auto known = std::ranges::find(all, declared->text, &Variable::name);
    if (known == all.end()) {
      known = all.insert(known, {declared->text});
      if (const auto values = program.values.find(key_of(*declared)); values != program.values.end())
        known->values = values->second;
      if (declared->role == Role::parameter) known->parameter = all.size();
      if (!program.tree.is_python())
        known->rank = std::ranges::count(declared->type, '[') + std::ranges::count(declared->type, '*');
    }
    if (node->kind == Kind::name) known->settings.push_back(setting_of(*node));
  }
  return all;
}

/// The values count most. Those of a variable that is set wrongly differ, and then its uses decide.
double likeness(const Variable& own, const Variable& lent, bool is_same_function) {
  if (own.rank >= 0 && lent.rank >= 0 && own.rank != lent.rank) return 0;
  const bool is_same_parameter = is_same_function && own.parameter != 0 && own.parameter == lent.parameter;
  const bool starts_alike = !own.values.empty() && !lent.values.empty() && own.values[0] == lent.values[0];
  return 3 * overlap(own.values, lent.values) + 2 * overlap(own.settings, lent.settings) +
         (starts_alike ? 0.3 : 0) + (own.name == lent.name ? 0.5 : 0) + (is_same_parameter ? 5 : 0);
}

Match match(Observed own, const Node& own_body, Observed lent, const Node& lent_body, double least) {
  const bool is_same_function = function_of(own_body) == function_of(lent_body);
  const std::vector<Variable> theirs = variables_of(lent, lent_body);
  std::multimap<double, std::pair<std::string, std::string>> pairs;
  for (const Variable& one : variables_of(own, own_body)) {
    for (const Variable& other : theirs)
      pairs.insert({-likeness(one, other, is_same_function), {other.name, one.name}});
  }
  Match found{&own_body, &lent_body, {}, is_same_function && function_of(own_body) != "main" ? 3.0 : 0.0};
  std::set<std::string> taken;
  for (const auto& [distance, names] : pairs) {
    if (-distance < least || found.names.contains(names.first) || !taken.insert(names.second).second)
      continue;
    found.names.insert(names);
    found.score -= distance;
  }
  return found;
}

}  // namespace
}  // namespace matching

std::pair<std::string, std::string> key_of(const Node& declaration) {
  const Node* function = declaration.inside({Kind::function});
  return {function != nullptr ? function->text : "", declaration.text};
}

double overlap(std::vector<std::string> one, std::vector<std::string> other) {
  std::ranges::sort(one);
  std::ranges::sort(other);
  std::vector<std::string> common;
  std::ranges::set_intersection(one, other, std::back_inserter(common));
  return common.empty()
             ? 0
             : 2 * static_cast<double>(common.size()) / static_cast<double>(one.size() + other.size());
}

std::vector<Match> match_functions(Observed own, Observed lent) {
  std::vector<Match> matches;
  for (const Node* body : matching::bodies_in(own.tree)) {
    Match best{};
    for (const Node* other : matching::bodies_in(lent.tree)) {
      Match one = matching::match(own, *body, lent, *other, matching::least_likeness);
      if (one.score > best.score) best = std::move(one);
    }
    if (best.score == 0) continue;
    Match sure = matching::match(own, *body, lent, *best.lent, matching::sure_likeness);
    matches.push_back(best);
    if (sure.names != best.names) matches.push_back(std::move(sure));
  }
  return matches;
}

}  // namespace gabarito::syntax
