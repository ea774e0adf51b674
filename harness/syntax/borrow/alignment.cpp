#include "harness/syntax/borrow/alignment.hpp"

#include <algorithm>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax {
namespace aligning {
namespace {

bool is_same_code(const std::string& one, const std::string& other) {
  static const text::Pattern layout(R"([\s{};])");
  return layout.replace_all(one, "") == layout.replace_all(other, "");
}

using Nodes = std::vector<const Node*>;
constexpr Translation::Spare with_new_variables = Translation::Spare::new_variable;

constexpr std::size_t most_steps = 3;
constexpr std::size_t most_items = 60;

/// A body's statements, with each variable that is declared with a value as one.
Nodes items_of(const Node* body) {
  Nodes items;
  for (const Node* node : body == nullptr             ? Nodes()
                          : body->kind == Kind::block ? body->children
                                                      : Nodes{body}) {
    if (node->is_expanded) continue;
    if (node->kind == Kind::block) {
      std::ranges::copy(items_of(node), std::back_inserter(items));
    } else if (node->kind == Kind::declaration) {
      std::ranges::copy_if(node->children, std::back_inserter(items), [](const Node* part) {
        return part->kind == Kind::variable && !part->is_expanded && part->part(Role::value) != nullptr;
      });
    } else if (node->is_step() && node->is({Kind::simple, Kind::exit, Kind::branch, Kind::loop})) {
      items.push_back(node);
    }
  }
  items.resize(std::min(items.size(), most_items));
  return items;
}

/// What an item, or a part of a loop's head, gives a variable; null if it does something else.
const Node* value_of(const Node& item) {
  if (item.kind == Kind::variable) return item.part(Role::value);
  if (item.is({Kind::simple, Kind::declaration}) && item.children.size() == 1)
    return value_of(*item.children[0]);
  return item.is(Kind::assignment, {"="}) ? item.children.back() : nullptr;
}

class Aligner {
 public:
  Aligner(Sites& sites, const Match& match, const Translation& translation)
      : sites_(sites), match_(match), translation_(translation) {}

  std::vector<Repair> run() {
    align(match_.own, match_.lent);
    return std::move(changes_);
  }

 private:
  std::vector<std::string> own_words(const Node& item) const {
    return words_of(sites_.text({item.kind == Kind::variable ? item.at : item.begin, item.end}));
  }

  /// What cannot be translated is compared by its parts that can.
  std::vector<std::string> lent_words(const Node& item) const {
    if (const std::optional<std::string> code = translation_.of(item, with_new_variables))
      return words_of(*code);
    std::vector<std::string> words;
    for (const Node* part : item.children) std::ranges::move(lent_words(*part), std::back_inserter(words));
    return words;
  }

  static double likeness(const Node& own, const Node& lent, double shared) {
    const auto family = [](const Node& item) {
      return item.kind == Kind::variable ? Kind::simple : item.kind;
    };
    const bool are_flat = !own.is({Kind::branch, Kind::loop}) && !lent.is({Kind::branch, Kind::loop});
    if (family(own) != family(lent)) return are_flat ? shared - 0.4 : -1;
    return own.kind == Kind::loop               ? 0.5 + shared
           : are_flat && own.kind != Kind::exit ? shared - 0.2
                                                : 0.1 + shared;
  }

  void align(const Node* own_body, const Node* lent_body) {
    const Nodes own = items_of(own_body);
    const Nodes lent = items_of(lent_body);
    std::vector best(own.size() + 1, std::vector<double>(lent.size() + 1));
    for (std::size_t other = lent.size(); other-- > 0;) {
      const std::vector<std::string> words = lent_words(*lent[other]);
      for (std::size_t one = own.size(); one-- > 0;) {
        const double paired = likeness(*own[one], *lent[other], overlap(own_words(*own[one]), words));
        best[one][other] =
            std::max({best[one + 1][other], best[one][other + 1], best[one + 1][other + 1] + paired});
      }
    }
    for (std::size_t one = 0, other = 0; one < own.size() || other < lent.size();) {
      if (other < lent.size() && best[one][other] == best[one][other + 1]) {
        if (!own.empty()) insert(one > 0 ? *own[one - 1] : *own[0], one > 0, one == own.size(), *lent[other]);
        ++other;
      } else if (best[one][other] == best[one + 1][other]) {
        remove(*own[one++]);
      } else {
        compare(*own[one++], *lent[other++]);
      }
    }
  }

  /// The edits of one statement's head are one change.
  void keep(const std::optional<Edit>& edit, const Node* lent) {
    if (!edit) return;
    const bool joins = !changes_.empty() && edit->site != edit->step && edit->step->kind == Kind::loop &&
                       changes_.back().edits.front().step == edit->step &&
                       changes_.back().edits.front().site != edit->step;
    Repair& change = joins ? changes_.back() : changes_.emplace_back(Repair{{}, edit->cost});
    change.edits.push_back(*edit);
    const std::size_t start = match_.own->begin + 1;
    for (const std::string& declaration :
         lent != nullptr ? translation_.declarations_for(*lent) : std::set<std::string>())
      change.edits.push_back({Edit::Kind::variable, edit->file, edit->line, start, 0, declaration});
  }

  void replace(const Node* own, const Node* lent) {
    if (own == nullptr || lent == nullptr || own->is_expanded) return;
    const std::optional<std::string> code = translation_.of(*lent, with_new_variables);
    if (!code || is_same_code(*code, sites_.text(*own)) || takes_over(*own, *lent, *code)) return;
    sites_.site = own;
    const int cost = overlap(words_of(*code), words_of(sites_.text(*own))) >= 0.5 ? 1 : 2;
    keep(sites_.edit_of(*own, text::replace_all(*code, "\n", "\n" + sites_.margin_of(*own)), cost), lent);
  }

  void insert(const Node& beside, bool is_after, bool is_last, const Node& lent) {
    const std::optional<std::string> code = translation_.of(lent, with_new_variables);
    const bool has_loop = std::ranges::count(lent.all(), Kind::loop, &Node::kind) > 0;
    if (!code || steps_in(lent) > (has_loop ? most_steps - 1 : most_steps) ||
        (lent.kind == Kind::exit && !is_last) || loops_unseen(lent) || code->starts_with("elif"))
      return;
    sites_.site = beside.step();
    keep(sites_.insertion(*beside.step(), *code, is_after, has_loop ? 3 : 2), &lent);
  }

  void remove(const Node& own) {
    sites_.site = &own;
    if (own.is_step() && own.text != "elif" && own.kind != Kind::loop && steps_in(own) <= most_steps)
      keep(sites_.removal(own, 2), nullptr);
  }

  void compare_values(const Node& own, const Node& lent) {
    const Node* value = value_of(own);
    const auto target = [](const std::vector<std::string>& words) {
      return std::vector(words.begin(), std::ranges::find(words, "="));
    };
    const auto item = [](const Node& node) {
      return node.kind == Kind::declaration ? node.children[0] : &node;
    };
    if (value != nullptr && value_of(lent) != nullptr &&
        target(own_words(*item(own))) == target(lent_words(*item(lent)))) {
      replace(value, value_of(lent));
    } else if (!own.is({Kind::variable, Kind::declaration}) && lent.kind != Kind::declaration) {
      replace(&own, &lent);
    }
  }

  void compare_otherwise(const Node& own, const Node& lent) {
    const Node* mine = own.part(Role::otherwise);
    const Node* theirs = lent.part(Role::otherwise);
    const Node* body = own.part(Role::body);
    if (body == nullptr || (mine == nullptr) == (theirs == nullptr)) return align(mine, theirs);
    sites_.site = &own;
    if (mine != nullptr) {
      std::optional<Edit> cut =
          steps_in(*mine) <= most_steps ? sites_.edit_of({body->end, own.end}, "", 2) : std::nullopt;
      if (cut) cut->line = sites_.tree.line_of(*mine);
      return keep(cut, nullptr);
    }
    const std::optional<std::string> code = translation_.of(*theirs, with_new_variables);
    if (!code || steps_in(*theirs) > most_steps || loops_unseen(*theirs)) return;
    const std::string line = "\n" + sites_.margin_of(own);
    const std::string added = !sites_.tree.is_python() ? " else " + *code
                              : theirs->kind == Kind::branch
                                  ? text::replace_all("\n" + *code, "\n", line)
                                  : line + "else:" + text::replace_all("\n" + *code, "\n", line + "    ");
    keep(sites_.edit_of({own.end, own.end}, added, 2, Cause::missing), theirs);
  }

  void compare(const Node& own, const Node& lent) {
    if (!own.is({Kind::branch, Kind::loop})) {
      if (own.kind == Kind::exit && own.children.size() == 1 && lent.kind == Kind::exit &&
          lent.children.size() == 1)
        return replace(own.children[0], lent.children[0]);
      return compare_values(own, lent);
    }
    if (own.part(Role::start) != nullptr && lent.part(Role::start) != nullptr)
      compare_values(*own.part(Role::start), *lent.part(Role::start));
    for (const Role role : {Role::target, Role::value, Role::condition, Role::step})
      replace(own.part(role), lent.part(role));
    align(own.part(Role::body), lent.part(Role::body));
    if (own.kind == Kind::branch) compare_otherwise(own, lent);
  }

  Sites& sites_;
  const Match& match_;
  const Translation& translation_;
  std::vector<Repair> changes_;
};

}  // namespace
}  // namespace aligning

std::size_t steps_in(const Node& statement) {
  return static_cast<std::size_t>(std::ranges::count_if(
      statement.all(), [](const Node* part) { return part->is_step() && part->kind != Kind::block; }));
}

bool loops_unseen(const Node& code) {
  static const std::set<std::string_view> going_over{
      "sorted", "set", "dict",     "fromkeys", "sum",    "count",       "index",
      "filter", "map", "reversed", "next",     "bisect", "bisect_left", "bisect_right"};
  return std::ranges::any_of(code.all(), [](const Node* part) {
    return part->kind == Kind::comprehension ||
           (going_over.contains(part->callee()) && part->children.size() > 1 && !part->children[0]->is_own);
  });
}

bool takes_over(const Node& replaced, const Node& lent, const std::string& replacement) {
  const Node* step = replaced.step();
  const Node* body = replaced.inside({Kind::function, Kind::file});
  if (lent.kind == Kind::exit && replaced.next() != nullptr && replaced.kind != Kind::exit) return true;
  if (replaced.role != Role::condition && loops_unseen(lent) && !loops_unseen(replaced) &&
      steps_in(*body) > 2)
    return true;
  const std::vector<std::string> kept = words_of(text::replace_all(replacement, ".", " "));
  const auto is_dropped_call = [&](const Node* part) {
    return part->kind == Kind::call && part->children[0]->is_own &&
           std::ranges::count(kept, part->callee()) == 0;
  };
  // Another function of the program may be the one that was meant.
  const auto is_own_call = [](const Node* part) {
    return part->kind == Kind::call && part->children[0]->is_own;
  };
  if (std::ranges::any_of(replaced.all(), is_dropped_call) && std::ranges::none_of(lent.all(), is_own_call))
    return true;
  if (step == nullptr || step->inside({Kind::loop}) != nullptr) return false;
  const bool prints = step->kind == Kind::simple && step->children[0]->callee().starts_with("print");
  if (step->kind != Kind::exit && !prints) return false;
  const auto is_worked_out = [&](const Node* variable) {
    return std::ranges::any_of(body->all(), [&](const Node* use) {
      const bool is_changed =
          use->is_first() && use->parent->is({Kind::assignment, Kind::member, Kind::unary});
      return use->declaration == variable->declaration && is_changed && use->inside({Kind::loop}) != nullptr;
    });
  };
  return std::ranges::any_of(variables_in(replaced), [&](const Node* variable) {
    return std::ranges::count(kept, variable->text) == 0 && is_worked_out(variable);
  });
}

std::vector<Repair> differences(Sites& sites, const Match& match, const Translation& translation) {
  return aligning::Aligner(sites, match, translation).run();
}

}  // namespace gabarito::syntax
