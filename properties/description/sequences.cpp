#include "properties/description/sequences.hpp"

#include <algorithm>

#include "properties/description/features.hpp"
#include "properties/description/generate.hpp"
#include "properties/description/moves.hpp"
#include "properties/description/outline.hpp"

namespace gabarito::description {
namespace {

using MakeMoves = std::function<std::vector<Move>(std::size_t rounds, properties::Dice&)>;

/// How new values lie. In order they make a tree a path, and a stride apart they share a slot of a table.
enum class Spread : std::uint8_t { anywhere, close, ascending, descending, strided, few };

class SequenceDrawer : public Drawer {
 public:
  SequenceDrawer(const Commands& commands, std::size_t most_rounds, Spread spread, MakeMoves make_moves,
                 std::uint64_t seed, const Dictionary& dictionary)
      : Drawer({.counts = Counts::some, .numbers = Numbers::uniform, .texts = texts_for(spread), .cap = 6},
               seed, dictionary),
        commands_(commands),
        most_rounds_(most_rounds),
        spread_(spread),
        make_moves_(std::move(make_moves)) {
    if (spread != Spread::strided) return;
    stride_ = dice.pick(std::array{4, 7, 8, 10, 16, 32, 64, 100, 256, 1024, 5040, 720720});
    // The solution may have the size of the table that the statement asks for.
    if (!dictionary.numbers.empty() && dice.one_in(2))
      stride_ = std::max<Integer>(2, abs(dice.pick(dictionary.numbers).at(0)));
  }

  Integer count(const Element& element, const Range& range) override {
    if (is_retrying || element.kind == Kind::run || is_in_round(element))
      return Drawer::count(element, range);
    if (commands_.menu == nullptr || !gives_rounds(element, *commands_.rounds)) {
      const bool holds_the_rounds = commands_.menu != nullptr && gives_outer_rounds(element);
      return holds_the_rounds ? range.nearest(1 + dice.below(2)) : middling(range);
    }
    Integer rounds = range.nearest(most_rounds_);
    if (&element != commands_.rounds) return rounds;
    moves_ = make_moves_(to_count(rounds), dice);
    next_move_ = 0;
    plan_links();
    // An earlier list may be what the commands work on, but not one of an earlier case of the same input.
    if (std::exchange(has_planned_, true)) kept_.clear();
    return rounds;
  }

  std::size_t branch(const Element& either) override {
    return &either == commands_.menu ? next_command() : Drawer::branch(either);
  }

  Integer number(const Element& element, Role role, const Range& range) override {
    if (&element == commands_.menu) return element.range.low + next_command();
    if (role != Role::value) return count(element, range);
    if (is_retrying || !element.layout.empty()) return Drawer::number(element, role, range);
    // Before the commands it may be a capacity, which they should reach.
    if (repeat_around(element) == nullptr && kept_.empty() && !dice.one_in(4)) return middling(range);
    return value(element, range, [&] { return Node{&element, fresh(element, range)}; }).number;
  }

  Node run(const Element& element, const Range& lengths) override {
    if (is_retrying) return Drawer::run(element, lengths);
    return value(element, lengths, [&] {
      Node made = Drawer::run(element, lengths);
      made.text += Drawer::characters(element, to_count(made.number) - made.text.size());
      return made;
    });
  }

 private:
  using Use = Move::Use;

  /// The values of one round.
  struct Kept {
    std::vector<Node> values{};
    bool is_taken = false;
  };

  static Texts texts_for(Spread spread) {
    if (spread == Spread::strided) return Texts::related;
    return spread == Spread::close || spread == Spread::few ? Texts::few_letters : Texts::uniform;
  }

  bool is_in_round(const Element& element) const {
    return commands_.menu != nullptr && &element != commands_.rounds && commands_.rounds->contains(element);
  }

  bool gives_outer_rounds(const Element& element) const {
    const Element* outer = repeat_around(*commands_.rounds);
    return outer != nullptr && gives_rounds(element, *outer);
  }

  Integer middling(const Range& range) {
    const std::size_t most = std::min(most_rounds_ / 2, to_count(range.high - range.nearest(0)));
    return range.nearest(range.nearest(0) + std::max(dice.below(most + 1), dice.below(most + 1)));
  }

  std::size_t next_command() {
    place_ = 0;
    if (is_retrying || next_move_ == moves_.size()) {
      use_ = Use::any;
      return dice.below(commands_.size());
    }
    const Move move = moves_[next_move_++];
    use_ = move.use;
    if (use_ != Use::same) source_ = source_for(use_);
    if (use_ != Use::sweep) swept_ = 0;
    is_whole_ = use_ == Use::take ? !dice.one_in(8) : dice.one_in(4);
    is_turned_ = !links_.empty() && dice.one_in(3);
    return move.command;
  }

  /// The earlier round whose values the next one has; nothing for new ones.
  std::optional<std::size_t> source_for(Use use) {
    std::vector<std::size_t> left;
    std::vector<std::size_t> taken;
    for (std::size_t index = 0; index < kept_.size(); ++index)
      (kept_[index].is_taken ? taken : left).push_back(index);
    if (kept_.empty() || (use == Use::store && dice.below(12) >= (taken.empty() ? 1 : storing_again_)) ||
        (use == Use::any && dice.one_in(8)))
      return std::nullopt;
    if (use == Use::sweep) {
      // What is stored twice may outlive its removal.
      left.insert(storing_again_ > 1 ? left.begin() : left.end(), taken.rbegin(), taken.rend());
      return left[swept_++ % left.size()];
    }
    if (use == Use::store) {
      const std::size_t again = dice.pick(left.empty() || (!taken.empty() && dice.one_in(3)) ? taken : left);
      kept_[again].is_taken = true;
      return again;
    }
    if (use != Use::take || left.empty()) return dice.below(kept_.size());
    // The oldest lie in the middle of a structure, where taking one moves others.
    const std::size_t reach = std::min(left.size(), take_reach_);
    const std::size_t index = left[takes_newest_ ? left.size() - 1 - dice.below(reach) : dice.below(reach)];
    kept_[index].is_taken = true;
    return index;
  }

  static const Node* fitting(const Kept& kept, std::size_t place, const Element& element,
                             const Range& range) {
    for (std::size_t step = 0; step < kept.values.size(); ++step) {
      const Node& node = kept.values[(place + step) % kept.values.size()];
      if (are_alike(*node.element, element) && range.has(node.number)) return &node;
    }
    return nullptr;
  }

  const Node* earlier_in_round(const Element& element, const Range& range) {
    if (!source_ || *source_ >= kept_.size() || (place_ > 0 && use_ == Use::store)) return nullptr;
    if (place_ == 0 || is_whole_)
      return fitting(kept_[*source_], place_ + (is_turned_ ? 1 : 0), element, range);
    const Kept& any = kept_[dice.below(kept_.size())];
    return !links_.empty() || dice.one_in(2) ? fitting(any, dice.below(2), element, range) : nullptr;
  }

  /// Two values of one kind that other commands take too are the ends of an edge, and the edges make a graph.
  void plan_links() {
    const auto stores = static_cast<std::size_t>(std::ranges::count(moves_, Use::store, &Move::use));
    const auto first = std::ranges::find(moves_, Use::store, &Move::use);
    const auto pairs = std::ranges::count(commands_.take_pairs, true);
    links_.clear();
    vertices_.clear();
    if (stores > 0 && commands_.take_pairs[first->command] && (pairs > 1 || dice.one_in(3)))
      links_ = draw_links(stores + 1, stores, dice);
    stored_ = 0;
  }

  template <class Make>
  Node value(const Element& element, const Range& range, Make make) {
    const bool is_planned = is_in_round(element) && next_move_ > 0;
    const Node* old = nullptr;
    if (is_planned && use_ == Use::store && place_ < 2 && !links_.empty()) {
      if (place_ == 0) ++stored_;
      const auto [vertex, is_new] = vertices_.try_emplace(links_[(stored_ - 1) % links_.size()].at(place_));
      if (is_new) vertex->second = make();
      if (are_alike(*vertex->second.element, element)) old = &vertex->second;
    } else if (is_planned) {
      old = earlier_in_round(element, range);
    } else if (!kept_.empty() && !dice.one_in(4)) {
      old = fitting(kept_[dice.below(kept_.size())], 0, element, range);
      if (old != nullptr && repeat_around(*old->element) == repeat_around(element) && !dice.one_in(8))
        old = nullptr;
    }
    Node node = old != nullptr ? Node{&element, old->number, old->text} : make();
    if (is_planned ? use_ == Use::store : old == nullptr) {
      if (!is_planned || place_ == 0 || kept_.empty()) kept_.emplace_back();
      kept_.back().values.push_back(node);
      source_ = kept_.size() - 1;
    }
    ++place_;
    return node;
  }

  Integer fresh(const Element& element, const Range& range) {
    const Integer origin = range.nearest(origin_);
    const Integer stride = std::max<Integer>(1, std::min<Integer>(stride_, (range.high - origin) / 8));
    const std::size_t made = ++fresh_[&element];
    const auto is_new = [&](const Integer& number) {
      return std::ranges::none_of(kept_, [&](const Kept& kept) {
        return std::ranges::count(kept.values, number, &Node::number) > 0;
      });
    };
    for (int tries = 0; tries < 6; ++tries) {
      Integer number = origin;
      if (spread_ == Spread::few) return range.nearest(origin + dice.below(few_));
      if (spread_ == Spread::ascending) number += made;
      if (spread_ == Spread::descending) number = range.nearest(origin + most_rounds_) - made;
      if (spread_ == Spread::close) number += dice.below(most_rounds_ / 2 + made);
      if (spread_ == Spread::strided) number += stride * dice.below(2 * made + 4) + (dice.one_in(4) ? 1 : 0);
      if (spread_ == Spread::anywhere || !range.has(number))
        number = dice.one_in(24) ? dice.pick(std::array{range.low, range.high, range.nearest(0)})
                                 : Drawer::number(element, Role::value, range);
      if (is_new(number)) return number;
    }
    return Drawer::number(element, Role::value, range);
  }

  const Commands& commands_;
  std::size_t most_rounds_;
  Spread spread_;
  MakeMoves make_moves_;
  Integer stride_ = 1;
  int origin_ = dice.pick(std::array{0, 0, -1, -9});
  std::size_t few_ = 3 + dice.below(10);
  std::size_t take_reach_ = dice.pick(std::array<std::size_t, 4>{1, 4, SIZE_MAX, SIZE_MAX});
  /// Once something has been taken, so many of twelve stores have a value that was stored before.
  std::size_t storing_again_ = dice.pick(std::array<std::size_t, 5>{1, 1, 1, 6, 9});
  bool takes_newest_ = dice.one_in(8);

  std::vector<Move> moves_;
  std::size_t next_move_ = 0;
  bool has_planned_ = false;
  std::vector<Kept> kept_;
  std::map<const Element*, std::size_t> fresh_;
  std::vector<Link> links_;
  std::map<std::size_t, Node> vertices_;
  std::size_t stored_ = 0;
  std::size_t swept_ = 0;

  // Of the round at hand.
  Use use_ = Use::any;
  std::optional<std::size_t> source_;
  /// It has all the source's values, in their order or the other, and not only the first.
  bool is_whole_ = false;
  bool is_turned_ = false;
  std::size_t place_ = 0;
};

}  // namespace

bool has_related_lists(const Program& program) {
  std::vector<const Element*> listed;
  for (const Element* element : program.elements) {
    const bool is_value =
        element->kind == Kind::run || (element->kind == Kind::number && is_plain_value(*element, program));
    if (!is_value || repeat_around(*element) == nullptr) continue;
    const auto is_related = [&](const Element* other) {
      return are_alike(*other, *element) && !repeat_around(*other)->contains(*element) &&
             !repeat_around(*element)->contains(*other);
    };
    if (std::ranges::any_of(listed, is_related)) return true;
    listed.push_back(element);
  }
  return false;
}

std::optional<Built> draw_sequence(const Program& program, const Commands& commands, std::size_t turn,
                                   properties::Dice& dice, const Dictionary& dictionary) {
  // The three lengths share no factor, so that each size meets each spread and each kind of plan.
  static constexpr std::array<std::size_t, 7> sizes{120, 120, 60, 240, 120, 30, 120};
  static constexpr std::array spreads{Spread::anywhere, Spread::close,   Spread::few,      Spread::anywhere,
                                      Spread::strided,  Spread::close,   Spread::anywhere, Spread::ascending,
                                      Spread::close,    Spread::strided, Spread::anywhere, Spread::descending,
                                      Spread::close};
  constexpr std::size_t longest = 1200;
  const MakeMoves plan = [&](std::size_t rounds, properties::Dice& own) {
    return plan_moves(commands, rounds, turn, own);
  };
  for (std::size_t most = turn % 48 == 25 ? longest : sizes[turn % sizes.size()]; most > 4; most /= 2) {
    SequenceDrawer drawer(commands, most, spreads[turn % spreads.size()], plan, dice.next(), dictionary);
    if (auto built = build(program, nullptr, drawer, {.weight = ordinary_weight(program)}))
      return std::move(*built);
  }
  return std::nullopt;
}

std::optional<Experiment> draw_experiment(const Program& program, const Commands& commands,
                                          std::size_t command, bool is_first, std::size_t turn) {
  std::vector<Move> moves;
  const auto is_in_run = [&](std::size_t round) {
    return round / (1 + moves.size() / 10) == (is_first ? 0 : 4);
  };
  const MakeMoves plan = [&](std::size_t rounds, properties::Dice& dice) {
    moves.resize(rounds);
    for (std::size_t round = 0; round < rounds; ++round) {
      moves[round] = {dice.below(commands.size()), round < rounds / 8 ? Move::Use::store : Move::Use::any};
      if (is_in_run(round)) moves[round].command = command;
    }
    return moves;
  };
  const Dictionary none({});
  SequenceDrawer drawer(commands, 16 * commands.size(), Spread::close, plan, turn, none);
  auto built = build(program, nullptr, drawer, {.weight = ordinary_weight(program)});
  if (!built) return std::nullopt;
  const Outline outline(built->root);
  std::size_t list = outline.size();
  for (const std::size_t index : outline.of_kind(Kind::repeat))
    list = outline[index].element == commands.rounds ? index : list;
  if (list >= outline.size() || outline[list].parts.size() != moves.size()) return std::nullopt;
  for (std::size_t round = moves.size(); round-- > 0;) {
    if (!is_in_run(round)) continue;
    outline.cut(list, round, 1);
    for (const std::size_t governor : outline.governors(list)) --outline[governor].number;
  }
  return Experiment{built->root, outline.root()};
}

}  // namespace gabarito::description
