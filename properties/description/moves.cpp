#include "properties/description/moves.hpp"

#include <algorithm>

namespace gabarito::description {
namespace {

using Use = Move::Use;

constexpr std::size_t turns_with_every_command = 4;

/// One sequence. The same dice give the same kind at any size.
class MovePlanner {
 public:
  MovePlanner(const Commands& commands, std::size_t turn, properties::Dice dice)
      : commands_(commands), dice_(dice) {
    const bool is_early = turn < turns_with_every_command;
    for (std::size_t command = 0; command < commands.size(); ++command) {
      if (commands.stores[command]) storers_.push_back(command);
    }
    if (!is_early && dice_.one_in(2)) storers_ = {dice_.pick(storers_)};
    if (!is_early && dice_.one_in(commands.are_known ? 24 : 4)) storers_ = {dice_.below(commands.size())};
    std::vector<std::size_t> sweepers;
    for (std::size_t command = 0; command < commands.size(); ++command) {
      if (is_storer(command) || (!is_early && dice_.one_in(commands.stores[command] ? 2 : 10))) continue;
      others_.push_back(command);
      (commands.changes[command] ? changers_ : lookers_).push_back(command);
      // One that changes by a value seldom shows anything, while one without a value takes out and tells.
      if (!commands.changes[command] || commands.values[command] == 0) sweepers.push_back(command);
    }
    if (others_.empty()) others_.push_back(dice_.below(commands.size()));
    for (std::vector<std::size_t>* kind : {&changers_, &lookers_}) {
      if (kind->empty()) *kind = others_;
    }
    if (sweepers.empty()) sweepers = lookers_;
    // Twice, in favour of one that must go over all the values.
    sweeper_ = dice_.pick(sweepers);
    if (tells_all(sweeper_)) sweeper_ = dice_.pick(sweepers);
    // The sweep puts it to enough use.
    if (changers_.size() > 1 && !dice_.one_in(4)) std::erase(changers_, sweeper_);
    is_mixed_ = turn % 5 == 3 || turn % 10 == 6;
    laps_ = is_early ? 2 - turn % 2 : dice_.pick(std::array<std::size_t, 8>{1, 1, 1, 1, 1, 2, 2, 4});
    noise_ = is_early ? 12 : dice_.pick(std::array<std::size_t, 5>{4, 12, 1000, 1000, 1000});
    watching_ = is_early ? 2 : dice_.pick(std::array<std::size_t, 4>{1, 3, 1000, 1000});
    if (tells_all(sweeper_)) watching_ = 1;
    is_refilled_ = dice_.one_in(2);
    // All of it goes to filling, so that the largest size is passed that the rounds allow.
    is_only_filled_ = turn % 16 == 9;
  }

  std::vector<Move> plan(std::size_t fill, std::size_t rounds) {
    if (is_only_filled_) add_fill(rounds * (5 + dice_.below(5)) / 10);
    if (is_mixed_ && !is_only_filled_) add_mix(3 * fill);
    for (std::size_t lap = 0; lap < laps_ && !is_mixed_ && !is_only_filled_; ++lap) {
      // A first lap that is smaller leaves the next to grow from the middle of what it left.
      add_fill(lap + 1 < laps_ ? fill * (3 + dice_.below(6)) / 8 : fill);
      add_work();
    }
    // What a removal left out of place is buried by later values.
    if (is_refilled_ && !tells_all(sweeper_)) add_fill(held_ / 3);
    add_sweep();
    if (is_only_filled_) moves_.resize(std::min(moves_.size(), rounds));
    return moves_;
  }

 private:
  bool is_storer(std::size_t command) const { return std::ranges::count(storers_, command) > 0; }

  /// It looks at the whole and changes nothing, so once is enough.
  bool tells_all(std::size_t command) const {
    return commands_.values[command] == 0 && !commands_.changes[command];
  }

  void add(std::size_t command, Use use) {
    moves_.push_back({command, use});
    if (use == Use::store) ++held_;
    if (use == Use::take && held_ > 0) --held_;
  }

  void add_fill(std::size_t count) {
    for (; count > 0; --count) {
      add(dice_.pick(storers_), Use::store);
      if (dice_.one_in(noise_)) add(dice_.pick(others_), Use::any);
    }
  }

  /// A fault may show only until the next change.
  void watch() {
    if (!dice_.one_in(watching_)) return;
    const std::size_t looker = tells_all(sweeper_) ? sweeper_ : dice_.pick(lookers_);
    if (!commands_.changes[looker] && (tells_all(looker) || dice_.one_in(3)))
      add(looker, dice_.one_in(2) ? Use::same : Use::any);
  }

  void add_work() {
    const std::size_t changer = dice_.pick(changers_);
    const std::size_t share = dice_.pick(std::array<std::size_t, 6>{2, 3, 3, 4, 4, 8});
    const bool stays_full = dice_.one_in(5);
    const bool is_varied = dice_.one_in(3);
    for (std::size_t count = held_ * (tells_all(sweeper_) ? std::max<std::size_t>(share, 6) : share) / 8 + 1;
         count > 0; --count) {
      const std::size_t command = is_varied ? dice_.pick(changers_) : changer;
      add(command, commands_.changes[command] ? Use::take : Use::any);
      watch();
      if (stays_full) add(dice_.pick(storers_), Use::store);
    }
  }

  void add_mix(std::size_t count) {
    std::vector<std::size_t> tickets;
    for (const std::size_t command : others_) tickets.insert(tickets.end(), 1 + dice_.below(3), command);
    const std::size_t storing_share = 3 + dice_.below(4);
    for (; count > 0; --count) {
      const std::size_t command =
          dice_.below(10) < storing_share ? dice_.pick(storers_) : dice_.pick(tickets);
      const bool takes = commands_.changes[command] && !dice_.one_in(4);
      add(command, is_storer(command) ? Use::store : takes ? Use::take : Use::any);
      if (takes && !is_storer(command)) watch();
    }
  }

  void add_sweep() {
    for (const std::size_t command : others_) {
      if (!commands_.changes[command]) add(command, Use::any);
    }
    for (std::size_t count = tells_all(sweeper_) ? 0 : held_ + held_ / 8 + 1; count > 0; --count) {
      add(sweeper_, Use::sweep);
      if (commands_.changes[sweeper_]) watch();
    }
    for (const std::size_t command : others_) add(command, Use::any);
  }

  const Commands& commands_;
  properties::Dice dice_;
  std::vector<std::size_t> storers_;
  std::vector<std::size_t> others_;
  std::vector<std::size_t> changers_;
  std::vector<std::size_t> lookers_;
  std::size_t sweeper_ = 0;
  bool is_mixed_ = false;
  bool is_only_filled_ = false;
  bool is_refilled_ = false;
  std::size_t laps_ = 1;
  /// One in so many rounds of filling is followed by another command, and one in so many changes by a look.
  std::size_t noise_ = 1;
  std::size_t watching_ = 1;
  std::vector<Move> moves_;
  std::size_t held_ = 0;
};

}  // namespace

std::vector<Move> plan_moves(const Commands& commands, std::size_t rounds, std::size_t turn,
                             properties::Dice& dice) {
  const MovePlanner planner(commands, turn, properties::Dice(dice.next()));
  std::vector<Move> moves;
  for (std::size_t fill = rounds / 2 + 1; fill > 0; fill -= 1 + fill / 32) {
    moves = MovePlanner(planner).plan(fill, rounds);
    if (moves.size() <= rounds) break;
  }
  while (moves.size() < rounds) moves.push_back({dice.below(commands.size()), Use::any});
  moves.resize(rounds);
  return moves;
}

}  // namespace gabarito::description
