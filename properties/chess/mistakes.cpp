#include "properties/chess/mistakes.hpp"

namespace gabarito::chess {
namespace {

template <class Step, class Wrong>
void add(std::vector<Mistake>& all, std::string id, Rule rule, Step Variant::* step, Wrong wrong,
         const std::vector<Kind>& kinds = {}) {
  properties::MistakeName name{std::move(id), static_cast<int>(rule)};
  for (const Kind kind : kinds) name.details.emplace_back(label(kind));
  all.push_back(properties::replacing(std::move(name), step, wrong));
}

void add_coverage_mistakes(std::vector<Mistake>& all) {
  const auto add_cover = [&](const std::string& id, auto covers) {
    add(all, id, Rule::counting, &Variant::covers,
        [covers](std::size_t square) { return covers(square / side, square % side); });
  };
  constexpr std::size_t last = side - 1;
  add_cover("only-first-row", [](std::size_t row, std::size_t) { return row == 0; });
  add_cover("only-last-row", [](std::size_t row, std::size_t) { return row == last; });
  add_cover("last-column-lost", [](std::size_t, std::size_t column) { return column != last; });
  add_cover("last-row-lost", [](std::size_t row, std::size_t) { return row != last; });
  add_cover("last-row-and-column-lost",
            [](std::size_t row, std::size_t column) { return row != last && column != last; });
  add_cover("first-column-lost", [](std::size_t, std::size_t column) { return column != 0; });
  add_cover("first-row-lost", [](std::size_t row, std::size_t) { return row != 0; });
  add_cover("first-row-and-column-lost",
            [](std::size_t row, std::size_t column) { return row != 0 && column != 0; });
  add_cover("last-square-lost",
            [](std::size_t row, std::size_t column) { return row != last || column != last; });
}

void add_pair_mistakes(std::vector<Mistake>& all, Kind one, Kind other) {
  if (one < other) {
    const auto swapped = [=](Counts& counts, Kind kind) {
      Rules::tally(counts, kind == one ? other : kind == other ? one : kind);
    };
    add(all, "kinds-swapped", Rule::counting, &Variant::tally, swapped, {one, other});
  }
  const auto borrowed = [=](Counts& counts, Kind kind) {
    if (kind != one) Rules::tally(counts, kind);
    if (kind == other) Rules::tally(counts, one);
  };
  add(all, "counted-with-another-code", Rule::counting, &Variant::tally, borrowed, {one, other});
  const auto repeated = [=](Kind kind, const Counts& counts) {
    return write(kind == one ? other : kind, counts[code(kind)]);
  };
  add(all, "label-printed-twice", Rule::output, &Variant::line, repeated, {one, other});
}

}  // namespace

const std::vector<Mistake>& mistakes() {
  static const std::vector<Mistake> catalogue = [] {
    std::vector<Mistake> all;
    add_coverage_mistakes(all);
    add(all, "zero-counts-left-out", Rule::output, &Variant::line, [](Kind kind, const Counts& counts) {
      return counts[code(kind)] == 0 ? "" : write(kind, counts[code(kind)]);
    });
    add(all, "counts-shifted", Rule::counting, &Variant::line,
        [](Kind kind, const Counts& counts) { return write(kind, counts[code(kind) - 1]); });
    add(all, "names-shifted", Rule::output, &Variant::line, [](Kind kind, const Counts& counts) {
      return kind == Kind::king ? "" : write(kind, counts[code(kind) + 1]);
    });
    add(all, "names-shifted", Rule::output, &Variant::line, [](Kind kind, const Counts& counts) {
      return kind == Kind::pawn ? "" : write(kind, counts[code(kind) - 1]);
    });
    add(all, "count-stops-at-one", Rule::counting, &Variant::tally,
        [](Counts& counts, Kind kind) { counts[code(kind)] = 1; });
    add(all, "adds-the-code", Rule::counting, &Variant::tally,
        [](Counts& counts, Kind kind) { counts[code(kind)] += static_cast<int>(kind); });
    for (const Kind one : piece_kinds) {
      const auto skipped = [=](Counts& counts, Kind kind) { counts[code(kind)] += kind == one ? 0 : 1; };
      add(all, "kind-never-counted", Rule::counting, &Variant::tally, skipped, {one});
      const auto of_empties = [=](Kind kind, const Counts& counts) {
        return write(kind, counts[code(kind == one ? Kind::empty : kind)]);
      };
      add(all, "counts-the-empty-squares", Rule::counting, &Variant::line, of_empties, {one});
      const auto unprinted = [=](Kind kind, const Counts& counts) {
        return kind == one ? "" : write(kind, counts[code(kind)]);
      };
      add(all, "kind-not-printed", Rule::output, &Variant::line, unprinted, {one});
    }
    for (const Kind one : piece_kinds) {
      for (const Kind other : piece_kinds) {
        if (one != other) add_pair_mistakes(all, one, other);
      }
    }
    return all;
  }();
  return catalogue;
}

std::string output(const Variant& variant, const Board& board, Reading /*reading*/) {
  const Counts counts = play(variant, board, [](std::size_t, const Counts&) {});
  std::string text;
  for (const Kind kind : piece_kinds) text += variant.line(kind, counts);
  return text;
}

}  // namespace gabarito::chess
