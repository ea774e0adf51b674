#include "harness/explain/trace/slice.hpp"

#include <algorithm>
#include <ranges>

#include "harness/explain/trace/wording.hpp"

namespace gabarito::explain::trace {
namespace slicing {
namespace {

using syntax::Kind;
using syntax::Role;

bool prints(const Node& node) {
  return node.is(Kind::name, {"printf", "puts", "putchar", "fputs", "fprintf", "cout", "print"}) ||
         node.is(Kind::member, {"print", "println", "printf", "write"});
}

bool has(const Node& statement, const auto& test) {
  return std::ranges::any_of(statement.all(), [&](const Node* part) { return test(*part); });
}

/// The code that a step ran. A loop's head goes with its condition, or with each of its rounds.
std::vector<const Node*> code_of(const Node& node) {
  if (node.is({Kind::function, Kind::lambda})) return {};
  if (node.role != Role::condition && node.kind != Kind::loop) return {&node};
  std::vector<const Node*> parts = (node.kind == Kind::loop ? node : *node.parent).children;
  std::erase_if(parts,
                [](const Node* part) { return part->role == Role::body || part->role == Role::otherwise; });
  return parts;
}

/// The branch or the loop that a step decides on; null for a plain one.
const Node* statement_decided_by(const Node& node) {
  if (node.role == Role::condition || node.role == Role::value) return node.parent;
  return node.kind == Kind::loop ? &node : nullptr;
}

bool may_set(const Node& statement, const Node* variable) {
  return has(statement, [&](const Node& part) {
    if (!part.is_flat()) return false;
    const auto is_it = [&](const Node* place) { return syntax::root_of(*place).declaration == variable; };
    const auto is_its_method = [&](const Node& call) {
      return call.kind == Kind::call && call.parent->kind == Kind::simple &&
             call.children[0]->kind == Kind::member && is_it(call.children[0]->children[0]);
    };
    return std::ranges::any_of(syntax::written_in(part), is_it) || has(part, is_its_method);
  });
}

}  // namespace
}  // namespace slicing

Slicer::Slicer(const Recorder& recorder, const Recording& recording)
    : recorder_(recorder), steps_(recording.steps) {
  std::vector<Write> all;
  for (std::size_t step = 0; step < steps_.size(); ++step) {
    const Moment& moment = steps_[step];
    if (moment.caller) endings_[*moment.caller][moment.call] = step;
    for (const Sighting& seen : moment.sightings) {
      if (seen.tap->kind == Tap::Kind::write || seen.tap->kind == Tap::Kind::touch ||
          (seen.tap->kind == Tap::Kind::read && syntax::is_place(*seen.tap->node)))
        all.push_back(write_of(step, *seen.tap->node, &seen));
    }
  }
  std::ranges::stable_sort(all, {}, [](const Write& write) { return write.seen->time; });
  std::map<std::pair<Variable, std::string>, std::string> known;
  for (Write& write : all) {
    const std::string before = std::exchange(known[{write.variable, write.path}], write.seen->value);
    const Tap::Kind kind = write.seen->tap->kind;
    if (kind == Tap::Kind::write || (kind == Tap::Kind::touch && before != write.seen->value))
      writes_.push_back(std::move(write));
  }
}

Slicer::Write Slicer::write_of(std::size_t step, const Node& place, const Sighting* seen) const {
  const Node& root = syntax::root_of(place);
  const Node* declared =
      root.kind == syntax::Kind::variable || root.declaration == nullptr ? &root : root.declaration;
  const bool is_local = declared->inside({syntax::Kind::function, syntax::Kind::lambda}) != nullptr;
  const std::string name = name_of_place(steps_[step], place);
  return {step,
          seen,
          {declared, is_local ? steps_[step].call : -1},
          &root == &place ? "" : name.substr(std::min(name.size(), root.end - place.begin))};
}

std::vector<const Sighting*> Slicer::changed_by(std::size_t step) const {
  std::vector<const Sighting*> changed;
  for (const Write& write : writes_) {
    if (write.step == step) changed.push_back(write.seen);
  }
  return changed;
}

/// A place may have several names. So a write under another counts if it left the value that was read, and
/// one under the same name does not if it left another.
const Slicer::Write* Slicer::setter_of(const Write& read) const {
  for (const Write& write : writes_ | std::views::reverse) {
    if (write.seen->time > read.step) continue;
    const bool agrees = read.seen == nullptr || read.seen->value == write.seen->value;
    if (write.variable != read.variable) {
      if (read.seen != nullptr && agrees && !read.path.empty() && write.path == read.path) return &write;
    } else if (write.path == read.path) {
      return agrees ? &write : nullptr;
    } else if (read.path.starts_with(write.path) || write.path.starts_with(read.path)) {
      return &write;
    }
  }
  return nullptr;
}

std::vector<std::size_t> Slicer::conditions_before(std::size_t step, std::size_t since) const {
  std::vector<std::size_t> found;
  std::set<const Node*> statements;
  for (std::size_t other = step; other-- > since;) {
    const Node* statement = slicing::statement_decided_by(*steps_[other].tap->node);
    if (statement != nullptr && steps_[other].call == steps_[step].call &&
        statements.insert(statement).second)
      found.push_back(other);
  }
  return found;
}

void Slicer::add_setters(std::size_t step, const Node& place, Causes& causes) const {
  const Write read = write_of(step, place, steps_[step].seen(place, Tap::Kind::read));
  if (read.seen == nullptr && recorder_.is_tapped(place)) return;
  const Write* setter = setter_of(read);
  if (setter != nullptr) causes.emplace_back(setter->step, 2);
  for (const std::size_t other : conditions_before(step, setter != nullptr ? setter->step + 1 : 0)) {
    const Node& statement = *slicing::statement_decided_by(*steps_[other].tap->node);
    if (!statement.holds(place) && slicing::may_set(statement, read.variable.first))
      causes.emplace_back(other, 3);
  }
}

Slicer::Causes Slicer::causes_of(std::size_t step) const {
  const Moment& moment = steps_[step];
  const Node& node = *moment.tap->node;
  Causes causes;
  for (const Node* code : slicing::code_of(node)) {
    for (const Node* part : code->all()) {
      const bool is_whole = syntax::is_place(*part) && !(part->is_first() && syntax::is_place(*part->parent));
      const bool is_updated = part->parent->kind == syntax::Kind::assignment && part->parent->text != "=";
      if (is_whole && (!part->is_written() || is_updated)) add_setters(step, *part, causes);
    }
  }
  if (const auto calls = endings_.find(step); calls != endings_.end()) {
    for (const auto& [call, last] : calls->second) causes.emplace_back(last, 2);
  }
  bool is_innermost = true;
  for (const std::size_t other : conditions_before(step, 0)) {
    const Node& statement = *slicing::statement_decided_by(*steps_[other].tap->node);
    const auto leaves = [](const Node& part) { return part.kind == syntax::Kind::exit; };
    if (steps_[other].tap->node == &node) continue;
    if (!statement.holds(node)) {
      if (slicing::has(statement, leaves)) causes.emplace_back(other, 3);
    } else if (std::exchange(is_innermost, false)) {
      causes.emplace_back(other, 3);
    }
  }
  if (moment.caller && (is_innermost || moment.tap->kind == Tap::Kind::entry))
    causes.emplace_back(*moment.caller, 3);
  return causes;
}

std::vector<std::size_t> Slicer::keeping_from_printing(std::size_t from) const {
  std::vector<std::size_t> found;
  std::set<const Node*> met;
  std::set<const Node*> accounted;
  for (std::size_t step = steps_.size(); step-- > from;) {
    const Node& node = *steps_[step].tap->node;
    const Node* statement = slicing::statement_decided_by(node);
    if (!met.insert(&node).second || (statement == nullptr && !node.is_flat())) continue;
    bool keeps = false;
    for (const Node* part : (statement != nullptr ? statement : &node)->all())
      keeps = (slicing::prints(*part) && accounted.insert(part).second) || keeps;
    if (keeps && statement != nullptr) found.push_back(step);
  }
  return found;
}

std::set<std::size_t> Slicer::deciding(const std::vector<std::size_t>& steps, std::size_t most) const {
  constexpr std::size_t most_visited = 150;
  // By distance, and then the latest first.
  std::set<std::pair<int, std::size_t>> waiting;
  for (const std::size_t step : steps) waiting.emplace(0, SIZE_MAX - step);
  std::set<std::size_t> visited;
  std::set<const Node*> statements;
  std::set<std::size_t> chosen;
  while (!waiting.empty() && chosen.size() < most && visited.size() < most_visited) {
    const auto [distance, order] = waiting.extract(waiting.begin()).value();
    const std::size_t step = SIZE_MAX - order;
    if (!visited.insert(step).second) continue;
    const bool is_new = statements.insert(steps_[step].tap->node).second;
    if (is_new) chosen.insert(step);
    // Earlier rounds of a loop lead on to what came before it, and cost nothing.
    for (const auto& [cause, length] : causes_of(step))
      waiting.emplace(distance + (statements.contains(steps_[cause].tap->node) ? 0 : length),
                      SIZE_MAX - cause);
  }
  return chosen;
}

}  // namespace gabarito::explain::trace
