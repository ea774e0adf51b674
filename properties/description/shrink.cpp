// Shrinking edits a case's choices and builds them again, so every candidate is legal. One is offered only
// if it is simpler: it has fewer choices, or as many and the first that differs is plainer.
#include <algorithm>
#include <bit>
#include <map>

#include "properties/description/build.hpp"
#include "properties/description/outline.hpp"
#include "properties/description/shrink_graphs.hpp"

namespace gabarito::description {
namespace {

/// 0, 1, -1, 2, -2 and so on.
Integer plainness(const Integer& number) { return 2 * abs(number) - (number > 0 ? 1 : 0); }

void add_ranks(const Node& node, std::vector<Integer>& ranks) {
  ranks.push_back(plainness(node.number));
  for (const char character : node.text) ranks.emplace_back(node.element->text.find(character));
  for (const Node& part : node.parts) add_ranks(part, ranks);
}

std::size_t count_choices(const Node& node) {
  std::size_t count = 1 + node.text.size();
  for (const Node& part : node.parts) count += count_choices(part);
  return count;
}

bool is_simpler(const Node& one, const Node& other) {
  if (const auto order = count_choices(one) <=> count_choices(other); std::is_neq(order))
    return std::is_lt(order);
  std::vector<Integer> ones;
  std::vector<Integer> others;
  add_ranks(one, ones);
  add_ranks(other, others);
  return ones < others;
}

using Edit = std::function<void(const Outline&)>;
using Indices = std::vector<std::size_t>;

/// In the order in which they are tried.
enum class Pass {
  everything,
  cut,
  vertex,
  related,
  blank,
  branch,
  all_numbers,
  equal_numbers,
  number,
  characters,
  pair,
  swap
};

/// What is done one value at a time is done to only this many, or a large case would take too long.
constexpr std::size_t most_singly = 150;

/// A case with more choices only loses the size of its numbers and is cut by halves, since each try takes as
/// long as hundreds of small ones.
constexpr std::size_t most_finely_shrunk = 20'000;

class Planner {
 public:
  explicit Planner(const Choices& from)
      : outline_(from.root),
        is_large_(count_choices(from.root) > most_finely_shrunk),
        numbers_(outline_.of_kind(Kind::number)) {
    std::erase_if(numbers_, [&](std::size_t index) {
      const Slot slot = outline_[index].element->slot;
      const bool is_count = slot != no_slot && from.program->names[slot].role == Role::count;
      if (is_count) counts_.push_back(index);
      return is_count;
    });
  }

  std::vector<std::pair<Step, Edit>> edits() {
    add(Pass::everything, 0, 0, 0, [](const Outline& edited) { edited[0] = {}; });
    Indices lists = outline_.of_kind(Kind::repeat);
    const Indices runs = outline_.of_kind(Kind::run);
    lists.insert(lists.end(), runs.begin(), runs.end());
    for (const std::size_t index : first_of(lists)) shorten(index);
    if (is_large_) {
      add(Pass::everything, 0, 0, 1, [all = numbers_](const Outline& edited) {
        for (const std::size_t index : all) edited[index].number = sgn(edited[index].number);
      });
    } else {
      for (std::size_t turn = 0; Edit & edit : vertex_removals(outline_, most_singly))
        add(Pass::vertex, turn++, 0, 0, std::move(edit));
      for (const std::size_t index : first_of(outline_.of_kind(Kind::either))) change_branch(index);
      simplify_numbers();
      simplify_characters(runs);
    }
    std::ranges::stable_sort(edits_, {}, &std::pair<Step, Edit>::first);
    return std::move(edits_);
  }

 private:
  static Indices first_of(Indices all, std::size_t most = most_singly) {
    all.resize(std::min(all.size(), most));
    return all;
  }

  /// The steps at one place go from the largest `size` down.
  void add(Pass pass, std::size_t place, std::size_t size, std::size_t variant, Edit edit) {
    const Step step{static_cast<std::int64_t>(pass), static_cast<std::int64_t>(place),
                    -static_cast<std::int64_t>(size), static_cast<std::int64_t>(variant)};
    edits_.emplace_back(step, std::move(edit));
  }

  /// Cuts a piece out of a list and, if a name gives its count, out of all that the name counts.
  static Edit cutting(std::size_t index, std::optional<std::size_t> governor, std::size_t from,
                      std::size_t count, std::size_t lowered) {
    return [=](const Outline& edited) {
      if (!governor) return edited.cut(index, from, count);
      if (edited[*governor].element->kind == Kind::run)
        edited[*governor].text.erase(std::min(from, length_of(edited[*governor])), lowered);
      edited[*governor].number -= lowered;
      for (const std::size_t list : edited.governed_by(*governor)) edited.cut(list, from, count);
    };
  }

  void shorten(std::size_t index) {
    const Node& node = outline_[index];
    const std::size_t length = length_of(node);
    std::vector<std::optional<std::size_t>> ways(outline_.governors(index).begin(),
                                                 outline_.governors(index).end());
    // The first list that a name counts stands for all of them.
    std::erase_if(ways, [&](const auto& governor) {
      return !cut_through_.insert(*governor).second && node.element->low.op == Op::name;
    });
    // With a fixed count, a cut moves the rest up and leaves the simplest at the end.
    if (!node.element->exact || outline_.governors(index).empty()) ways.emplace_back();
    for (std::size_t size = std::bit_floor(length); size > 0; size /= 2) {
      // Whether a long list can be shorter is found at its two ends.
      const std::size_t pieces = (length + size - 1) / size;
      for (std::size_t piece = 0; piece < pieces; ++piece) {
        if (pieces > most_singly && piece > 0 && piece + 1 < pieces) continue;
        if (is_large_ && pieces > 4 && piece > 0) break;
        const std::size_t from = length - std::min(length, (piece + 1) * size);
        for (const auto& governor : ways) {
          add(Pass::cut, index, size, piece, cutting(index, governor, from, size, size));
          if (governor && size > 1 && size <= 4 && node.element->low.op != Op::name)
            add(Pass::cut, index, size, piece, cutting(index, governor, from, size, 1));
        }
        if (size > 1 && pieces <= 16 && !is_large_)
          add(Pass::blank, index, size, piece, blanking(index, from, size));
      }
    }
    if (length > 2 && length <= most_singly) {
      for (const auto& governor : ways) cut_pairs(index, governor, length);
    }
    if (node.element->kind != Kind::repeat || length > most_singly) return;
    reorder(index, length);
    for (const auto& governor : ways) cut_related(index, governor);
  }

  static const Node* first_value(const Node& node) {
    if (node.element->kind == Kind::number || node.element->kind == Kind::run) return &node;
    for (const Node& part : node.parts) {
      if (const Node* found = first_value(part)) return found;
    }
    return nullptr;
  }

  /// A command may be of no use without another: cuts all the rounds that have one value, and any two of a
  /// few.
  void cut_related(std::size_t index, std::optional<std::size_t> governor) {
    constexpr std::size_t most_paired = 14;
    const std::vector<Node>& rounds = outline_[index].parts;
    if (rounds.size() < 3 || rounds[0].parts.empty()) return;
    std::map<std::pair<Integer, std::string>, Indices> by_value;
    std::set<Indices> groups;
    for (std::size_t round = rounds.size(); round-- > 0;) {
      if (const Node* value = first_value(rounds[round]))
        by_value[{value->number, value->text}].push_back(round);
      for (std::size_t other = 0; rounds.size() <= most_paired && other + 1 < round; ++other)
        groups.insert({round, other});
    }
    for (const auto& [value, group] : by_value) {
      if (group.size() > 1) groups.insert(group);
    }
    for (std::size_t variant = 0; const Indices& group : groups) {
      add(Pass::related, index, group.size(), variant++, [=](const Outline& edited) {
        for (const std::size_t round : group) {
          const Outline shorter(edited.root());
          cutting(index, governor, round, 1, 1)(shorter);
          edited[0] = shorter.root();
        }
      });
    }
  }

  /// Keeps mirrored text mirrored, and brackets matched.
  void cut_pairs(std::size_t index, std::optional<std::size_t> governor, std::size_t length) {
    const auto cut_both = [&](std::size_t first, std::size_t second, std::size_t count) {
      add(Pass::cut, index, 0, first, [=](const Outline& edited) {
        cutting(index, governor, second, count, count)(edited);
        const Outline shorter(edited.root());
        cutting(index, governor, first, count, count)(shorter);
        edited[0] = shorter.root();
      });
    };
    for (std::size_t count = std::bit_floor((length - 1) / 2); count > 0; count /= 2)
      cut_both(0, length - count, count);
    for (std::size_t first = 1; first < length / 2; ++first) cut_both(first, length - 1 - first, 1);
    for (std::size_t first = 0; first + 1 < length && length <= 12; ++first) cut_both(first, first + 1, 1);
  }

  static Edit blanking(std::size_t index, std::size_t from, std::size_t count) {
    return [=](const Outline& edited) {
      Node& node = edited[index];
      if (node.element->kind == Kind::run) node.text.replace(from, count, count, node.element->text[0]);
      for (std::size_t round = from; round < from + count && round < node.parts.size(); ++round)
        node.parts[round] = {};
    };
  }

  void reorder(std::size_t index, std::size_t length) {
    add(Pass::swap, index, 1, 0,
        [=](const Outline& edited) { std::ranges::stable_sort(edited[index].parts, is_simpler); });
    for (std::size_t round = 0; round + 1 < length; ++round)
      add(Pass::swap, index, 0, round, [=](const Outline& edited) {
        std::swap(edited[index].parts[round], edited[index].parts[round + 1]);
      });
  }

  void change_branch(std::size_t index) {
    for (std::size_t branch = 0; branch < std::min<std::size_t>(outline_[index].element->parts.size(), 12);
         ++branch)
      add(Pass::branch, index, 0, branch, [=](const Outline& edited) { edited[index].number = branch; });
  }

  Integer excess(std::size_t index) const {
    const Node& node = outline_[index];
    return node.number - node.element->range.nearest(0);
  }

  /// Moves numbers by the whole `distance`, and then by each power of two. Since the next steps go on from
  /// the one that worked, this is a binary search.
  void approach(Pass pass, std::size_t place, const Integer& distance,
                const std::function<void(const Outline&, const Integer&)>& move) {
    if (distance == 0) return;
    const std::size_t length = bits(distance);
    add(pass, place, SIZE_MAX / 2, 0, [=](const Outline& edited) { move(edited, distance); });
    for (std::size_t bit = length; bit-- > 0;) {
      if (bit > 64 && bit + 8 < length) continue;
      add(pass, place, bit, 0, [=](const Outline& edited) { move(edited, Integer(sgn(distance)) << bit); });
    }
  }

  void lower_together(Pass pass, std::size_t place, const Indices& group, bool tries_small) {
    const Integer distance = excess(group[0]);
    const auto set = [&](std::size_t variant, const Integer& value) {
      if (plainness(value) >= plainness(outline_[group[0]].number)) return;
      add(pass, place, SIZE_MAX / 4, variant, [=](const Outline& edited) {
        for (const std::size_t index : group) edited[index].number = value;
      });
    };
    approach(pass, place, distance, [group](const Outline& edited, const Integer& amount) {
      for (const std::size_t index : group) edited[index].number -= amount;
    });
    // What fails may be a square or a multiple, with passing numbers on both sides.
    const Node& node = outline_[group[0]];
    const Integer origin = node.number - distance;
    const Integer unit = power(10, static_cast<std::size_t>(node.element->decimals));
    std::size_t variant = 0;
    for (int small = 1; small <= (tries_small ? 12 : 1); ++small) {
      if (small <= 2 && distance < 0) set(++variant, origin + small * unit);
      set(++variant, origin + sgn(distance) * small * unit);
    }
    set(++variant, -node.number);
    if (unit > 1) set(++variant, node.number / unit * unit);
    if (!tries_small) return;
    const std::size_t digits = spell(abs(node.number)).size();
    // What fails may be the number of digits.
    set(0, sgn(node.number) * power(10, digits - 1));
    for (std::size_t count = std::bit_floor(digits); count > 0; count /= 2) {
      set(++variant, node.number / power(10, count));
      if (count < digits) set(++variant, node.number % power(10, digits - count));
    }
    for (const int divisor : {2, 3, 5, 7}) {
      if (node.number % divisor == 0) set(++variant, node.number / divisor);
    }
  }

  /// Keeps the order of the numbers, or their ratios or differences.
  void shrink_all(const std::map<Integer, Indices>& by_value) {
    std::vector<std::pair<std::size_t, Integer>> ranked;
    Integer rank;
    for (const auto& [value, group] : by_value) rank -= value < 0 ? 1 : 0;
    for (const auto& [value, group] : by_value) {
      if (rank == 0 && value > 0) ++rank;
      for (const std::size_t index : group) ranked.emplace_back(index, rank);
      ++rank;
    }
    add(Pass::all_numbers, 0, 0, 0, [ranked = std::move(ranked)](const Outline& edited) {
      for (const auto& [index, value] : ranked) edited[index].number = value;
    });
    const auto all = std::make_shared<const Indices>(numbers_);
    Integer common;
    for (const auto& [value, group] : by_value) common = gcd(common, value);
    std::size_t variant = 0;
    for (const Integer& divisor : {common, Integer(1000), Integer(10), Integer(2)}) {
      if (divisor <= 1) continue;
      add(Pass::all_numbers, 1, 0, ++variant, [=](const Outline& edited) {
        for (const std::size_t index : *all) edited[index].number /= divisor;
      });
    }
    if (numbers_.size() == 2) return;
    approach(Pass::all_numbers, 2, excess(numbers_[0]), [all](const Outline& edited, const Integer& amount) {
      for (const std::size_t index : *all) edited[index].number -= amount;
    });
  }

  /// Keeps the sum of two numbers, or their difference.
  void shrink_pairs() {
    const Indices some = first_of(numbers_, 30);
    for (std::size_t first = 0; first < some.size(); ++first) {
      for (std::size_t second = first + 1; second < std::min(some.size(), first + (some.size() <= 4 ? 4 : 2));
           ++second) {
        const std::size_t one = some[first];
        const std::size_t other = some[second];
        const std::size_t place = (one * outline_.size() + other) * 2;
        for (const int sign : {1, -1}) {
          approach(Pass::pair, place + (sign > 0 ? 0 : 1), excess(one),
                   [=](const Outline& edited, const Integer& amount) {
                     edited[one].number -= amount;
                     edited[other].number += sign * amount;
                   });
        }
        add(Pass::pair, place, SIZE_MAX / 4, 0,
            [=](const Outline& edited) { std::swap(edited[one].number, edited[other].number); });
      }
    }
  }

  void simplify_numbers() {
    std::map<Integer, Indices> by_value;
    for (const std::size_t index : numbers_) by_value[outline_[index].number].push_back(index);
    if (numbers_.size() > 1) shrink_all(by_value);
    for (const auto& [value, group] : by_value) {
      if (group.size() > 1 && edits_.size() < 20'000)
        lower_together(Pass::equal_numbers, group[0], group, by_value.size() <= 2);
    }
    for (const std::size_t index : first_of(numbers_))
      lower_together(Pass::number, index, {index}, numbers_.size() <= 3);
    for (const std::size_t index : first_of(counts_)) lower_together(Pass::number, index, {index}, false);
    shrink_pairs();
  }

  /// The first few of the alphabet, the first of each kind, and halfway there.
  static std::string plainer_than(char character, const std::string& alphabet) {
    const std::size_t rank = alphabet.find(character);
    std::string plainer;
    for (std::size_t index = 0; index < rank; ++index) {
      const bool starts_a_kind = std::string_view("0A.").find(alphabet[index]) != std::string_view::npos;
      if (index < 3 || starts_a_kind || index == rank / 2 || index + 1 == rank) plainer += alphabet[index];
    }
    return plainer;
  }

  void simplify_characters(const Indices& runs) {
    const auto all = std::make_shared<const Indices>(runs);
    std::map<char, std::size_t> seen;
    std::size_t singly = 0;
    for (const std::size_t index : runs) {
      const Node& node = outline_[index];
      for (std::size_t at = 0; at < node.text.size(); ++at) {
        const char old = node.text[at];
        const bool is_second = ++seen[old] == 2;
        if (!is_second && ++singly > most_singly) continue;
        for (const char plainer : plainer_than(old, node.element->text)) {
          add(Pass::characters, index, 0, at,
              [=](const Outline& edited) { edited[index].text[at] = plainer; });
          if (is_second)
            add(Pass::characters, 0, 0, static_cast<unsigned char>(old), replacing(all, old, plainer));
        }
        if (at > 0 && singly <= most_singly)
          add(Pass::swap, index, 0, at,
              [=](const Outline& edited) { std::swap(edited[index].text[at - 1], edited[index].text[at]); });
      }
    }
  }

  /// Exchanges two characters everywhere, so that what was equal stays equal.
  static Edit replacing(const std::shared_ptr<const Indices>& runs, char old, char plainer) {
    return [=](const Outline& edited) {
      for (const std::size_t index : *runs) {
        const std::string& alphabet = edited[index].element->text;
        if (alphabet.find(plainer) == std::string::npos || alphabet.find(old) == std::string::npos) continue;
        for (char& character : edited[index].text)
          character = character == old ? plainer : character == plainer ? old : character;
      }
    };
  }

  Outline outline_;
  bool is_large_;
  /// Those that give a count are kept apart from the others.
  Indices numbers_;
  Indices counts_;
  std::set<std::size_t> cut_through_;
  std::vector<std::pair<Step, Edit>> edits_;
};

}  // namespace

std::vector<std::function<std::optional<Case>()>> Description::shrinks(const Case& from) const {
  std::vector<std::pair<Step, Edit>> edits = Planner(*from.choices).edits();
  // Going on from the step that worked spares the runs of those that have just failed.
  std::ranges::rotate(edits,
                      std::ranges::lower_bound(edits, from.choices->step, {}, &std::pair<Step, Edit>::first));
  std::vector<std::function<std::optional<Case>()>> steps;
  steps.reserve(edits.size());
  for (auto& entry : edits) {
    steps.emplace_back([self = *this, choices = from.choices, length = from.text.size(),
                        entry = std::move(entry)]() -> std::optional<Case> {
      const Outline edited(choices->root);
      entry.second(edited);
      auto built = replay(*self.program_, edited.root(), {.work = 20'000 + 300 * length});
      if (!built || !is_simpler(built->root, choices->root)) return std::nullopt;
      std::optional<Case> legal = self.settled(to_case(self.program_, std::move(*built), "", entry.first));
      // What takes the place of a round that was left out may be less simple.
      const bool is_still_simpler =
          legal && (self.referee_ == nullptr || is_simpler(legal->choices->root, choices->root));
      return is_still_simpler ? std::move(legal) : std::nullopt;
    });
  }
  return steps;
}

}  // namespace gabarito::description
