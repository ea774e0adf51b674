// The engine beside reference/, and beside a plain pass over the same bytes.
#include <benchmark/benchmark.h>

#include <array>
#include <cstring>
#include <istream>
#include <map>
#include <ostream>
#include <streambuf>
#include <string>
#include <vector>

#include "bench/random_game.hpp"
#include "engine/checkers/read.hpp"
#include "engine/checkers/solve.hpp"
#include "engine/checkers/write.hpp"
#include "engine/chess/read.hpp"
#include "engine/chess/solve.hpp"
#include "engine/chess/write.hpp"
#include "engine/diagonal6/play.hpp"
#include "engine/diagonal6/read.hpp"
#include "engine/diagonal6/solve.hpp"
#include "engine/diagonal6/write.hpp"
#include "properties/chess/generate.hpp"
#include "properties/diagonal6/generate.hpp"
#include "reference/checkers/solution.hpp"
#include "reference/chess/solution.hpp"
#include "reference/diagonal6/solution.hpp"

namespace gabarito::bench {
namespace {

/// Inputs that a benchmark goes round, too many for a branch predictor to learn.
template <class Case>
struct Pool {
  std::vector<Case> cases;
  /// One after another, so that the heap's layout adds no noise.
  std::string all_text;
  std::vector<std::size_t> starts{0};
  /// Of all the cases together.
  std::size_t moves = 0;

  void add(Case input, std::size_t its_moves) {
    all_text += write(input);
    starts.push_back(all_text.size());
    cases.push_back(std::move(input));
    moves += its_moves;
  }
  std::string_view text(std::size_t index) const {
    return {all_text.data() + starts[index], starts[index + 1] - starts[index]};
  }
};

template <class Schedule, class CountMoves>
auto scheduled_pool(const Schedule& schedule, CountMoves count_moves) {
  Pool<decltype(schedule.slot(0).make(1, {}))> pool;
  for (std::size_t index = 0; index < 10'000; ++index) {
    const auto input = schedule.slot(index).make(1, {});
    pool.add(input, count_moves(input));
  }
  return pool;
}

/// Inputs of a fixed size can only grow in number.
struct FixedSize {
  static std::size_t games_per_iteration(std::size_t scale) { return 100 * scale; }
};

struct Checkers {
  static constexpr auto reference = reference::checkers::solve;
  static auto read(std::string_view text) { return checkers::read(text); }
  std::string_view answer(std::string_view text) {
    checkers::GameReader reader(input::source_of(text));
    return output = write(*checkers::solve_stream(reader));
  }
  std::string output;

  static std::size_t games_per_iteration(std::size_t /*scale*/) { return 1; }

  static const Pool<checkers::Game>& pool(std::size_t scale) {
    static std::map<std::size_t, Pool<checkers::Game>> pools;
    Pool<checkers::Game>& games = pools[scale];
    const std::size_t length = 200 * scale;
    while (games.cases.size() < 3000 / scale) games.add(random_game({1, games.cases.size()}, length), length);
    return games;
  }
};

struct Diagonal6 : FixedSize {
  static constexpr auto reference = reference::diagonal6::solve;
  static auto read(std::string_view text) { return diagonal6::read(text); }
  std::string_view answer(std::string_view text) {
    return write(*diagonal6::solve_stream(input::source_of(text)), buffer);
  }
  diagonal6::OutputBuffer buffer{};

  static const Pool<diagonal6::Deal>& pool(std::size_t /*scale*/) {
    static const auto deals = scheduled_pool(
        diagonal6::schedule(), [](const diagonal6::Deal& deal) { return diagonal6::trace(deal).size(); });
    return deals;
  }
};

struct Chess : FixedSize {
  static constexpr auto reference = reference::chess::solve;
  static auto read(std::string_view text) { return chess::read(text); }
  std::string_view answer(std::string_view text) {
    return chess::write(*chess::solve_stream(input::source_of(text)), buffer);
  }
  chess::OutputBuffer buffer{};

  static const Pool<chess::Board>& pool(std::size_t /*scale*/) {
    static const auto boards =
        scheduled_pool(chess::schedule(), [](const chess::Board&) { return chess::square_count; });
    return boards;
  }
};

/// Runs a model solution on streams that are made once and copy no text, so that it pays for its own work
/// alone.
class Streams : std::streambuf {
 public:
  std::string_view run(void (*solve)(std::istream&, std::ostream&), std::string_view text) {
    // A stream buffer wants mutable characters, even to read them.
    char* const begin = const_cast<char*>(text.data());
    setg(begin, begin, begin + text.size());
    setp(output_.data(), output_.data() + output_.size());
    in_.clear();
    solve(in_, out_);
    return {pbase(), pptr()};
  }

 private:
  std::array<char, 1024> output_{};
  std::istream in_{this};
  std::ostream out_{this};
};

std::size_t scale_of(const benchmark::State& state) { return static_cast<std::size_t>(state.range(0)); }

/// Times `work(text, input)` round the pool.
template <class Game, class Work>
void measure(benchmark::State& state, Work work) {
  const auto& pool = Game::pool(scale_of(state));
  const std::size_t games = Game::games_per_iteration(scale_of(state));
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (std::size_t game = 0; game < games; ++game) {
      auto result = work(pool.text(next), pool.cases[next]);
      benchmark::DoNotOptimize(result);
      benchmark::ClobberMemory();
      if (++next == pool.cases.size()) next = 0;
    }
  }
  const auto rate = [&](std::size_t in_pool) {
    return benchmark::Counter(static_cast<double>(in_pool * games) / static_cast<double>(pool.cases.size()),
                              benchmark::Counter::kIsIterationInvariantRate);
  };
  state.counters = {
      {"games", rate(pool.cases.size())}, {"moves", rate(pool.moves)}, {"bytes", rate(pool.all_text.size())}};
  state.SetComplexityN(state.range(0));
}

/// The limit on any reader: it looks at every byte, eight at a time, and does nothing with them.
template <class Game>
void time_pass(benchmark::State& state) {
  measure<Game>(state, [](std::string_view text, const auto&) {
    std::uint64_t sum = 0;
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
      std::memcpy(&word, text.data(), sizeof word);
      sum += word;
    }
    for (const char c : text) sum += static_cast<std::uint8_t>(c);
    return sum;
  });
}

template <class Game>
void time_read(benchmark::State& state) {
  measure<Game>(state, [](std::string_view text, const auto&) { return Game::read(text); });
}

template <class Game>
void time_play(benchmark::State& state) {
  measure<Game>(state, [](std::string_view, const auto& input) { return play(input); });
}

template <class Game>
void time_read_and_play(benchmark::State& state) {
  measure<Game>(state, [](std::string_view text, const auto&) { return play(*Game::read(text)); });
}

template <class Game>
void time_answer(benchmark::State& state) {
  Game game;
  Streams streams;
  const auto& pool = Game::pool(scale_of(state));
  for (std::size_t index = 0; index < pool.cases.size(); ++index) {
    if (game.answer(pool.text(index)) != streams.run(Game::reference, pool.text(index))) {
      return state.SkipWithError("the engine and the reference print different answers");
    }
  }
  measure<Game>(state, [&](std::string_view text, const auto&) { return game.answer(text); });
}

template <class Game>
void time_reference(benchmark::State& state) {
  Streams streams;
  measure<Game>(state,
                [&](std::string_view text, const auto&) { return streams.run(Game::reference, text); });
}

template <class Game>
void add_game(const std::string& game) {
  const auto add = [&](const std::string& stage, void (*function)(benchmark::State&)) {
    benchmark::RegisterBenchmark(("engine/" + game + "/" + stage).c_str(), function)
        ->RangeMultiplier(10)
        ->Range(1, 100)
        ->Complexity();
  };
  add("pass", time_pass<Game>);
  add("read", time_read<Game>);
  add("play", time_play<Game>);
  add("read+play", time_read_and_play<Game>);
  add("answer", time_answer<Game>);
  add("reference", time_reference<Game>);
}

}  // namespace
}  // namespace gabarito::bench

int main(int argc, char** argv) {
  using namespace gabarito::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  add_game<Checkers>("checkers");
  add_game<Diagonal6>("diagonal6");
  add_game<Chess>("chess");
  benchmark::RunSpecifiedBenchmarks();
}
