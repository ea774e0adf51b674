#include "harness/games/checkers/output_reader.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "harness/data/embedded.hpp"
#include "harness/text/vocabulary.hpp"
#include "harness/text/words.hpp"

namespace gabarito::checkers {
namespace {

enum class Term { black, white, number, won, winner, lost, tie, negation, filler, other_count, unknown };

struct Item {
  Term term;
  long long value = 0;
};

const text::Vocabulary<Term>& vocabulary() {
  using enum Term;
  // clang-format off
  static const text::Vocabulary<Term> words(data::embedded("games/checkers/words.txt"), {
      {"black", black}, {"white", white}, {"won", won}, {"winner", winner}, {"lost", lost}, {"tie", tie},
      {"negation", negation}, {"filler", filler}, {"other_count", other_count}});
  // clang-format on
  return words;
}

bool is_side(const Item& item) { return item.term == Term::black || item.term == Term::white; }

/// Takes the output a line at a time, reduced to the items that matter.
class Reader {
 public:
  void read(text::Line line) {
    // A label or a heading that ended its line goes on in this one.
    const bool dangling = items_.size() == 1 && (is_side(items_[0]) || items_[0].term == Term::winner);
    if (line.empty()) return;
    const std::optional<Item> carried = dangling ? std::optional(items_[0]) : std::nullopt;
    items_.clear();
    for (const text::Token& token : line) {
      if (token.is_number()) items_.push_back({Term::number, token.value});
      if (token.is_number() || token.is_mark()) continue;
      const Term term = vocabulary().find(token.text).value_or(Term::unknown);
      if (term != Term::filler) items_.push_back({term});
    }
    if (carried && items_.size() == 1 && (is_side(*carried) ? is(0, Term::number) : is_side(items_[0]))) {
      items_.insert(items_.begin(), *carried);
    }
    if (std::any_of(items_.begin(), items_.end(), [](Item item) { return item.term == Term::other_count; }))
      return;
    for (std::size_t at = 0; at < items_.size();) at += statement(at);
  }

  Reported reported() const { return {scores_[0], scores_[1], contradicted_ ? std::nullopt : claim_}; }

 private:
  bool is(std::size_t at, Term term) const { return at < items_.size() && items_[at].term == term; }
  bool side_at(std::size_t at) const { return at < items_.size() && is_side(items_[at]); }
  bool wins_at(std::size_t at) const { return is(at, Term::won) || is(at, Term::winner); }

  /// Reads the statement that starts at item `at`, and returns its length.
  std::size_t statement(std::size_t at) {
    if (is(at, Term::negation) && is(at + 1, Term::tie)) return 2;
    if (is(at, Term::tie)) return claim(Claim::tie, 1);
    if (is(at, Term::negation) && wins_at(at + 1) && !side_at(at - 1)) return claim(Claim::tie, 2);
    if (is(at, Term::winner) && is(at + 1, Term::negation)) return claim(Claim::tie, 2);
    if (wins_at(at) && side_at(at + 1)) return claim(victory(at + 1, true), 2);
    if (side_at(at) && (wins_at(at + 1) || is(at + 1, Term::lost)))
      return claim(victory(at, wins_at(at + 1)), 2);

    if (side_at(at) && is(at + 1, Term::number)) {
      const bool mirrored =
          is(at + 2, Term::number) && side_at(at + 3) && items_[at + 3].term != items_[at].term;
      if (mirrored && !is(at + 4, Term::number)) score(at + 3, at + 2);  // "Pretas 3 x 2 Brancas"
      // More numbers make it a square or a move.
      if (mirrored || !is(at + 2, Term::number)) score(at, at + 1);
      return mirrored && !is(at + 4, Term::number) ? 4 : 2;
    }
    // "3 pretas, 2 brancas", but not a prompt that ends in a number, as in "Jogada 3: PRETAS 2".
    if (at == 0 && is(0, Term::number) && side_at(1)) {
      const bool both = is(2, Term::number) && side_at(3) && !is(4, Term::number) && items_.size() != 5;
      if (both || items_.size() == 2) score(1, 0);
      if (both) score(3, 2);
      if (both || items_.size() == 2) return both ? 4 : 2;
    }
    return 1;
  }

  Claim victory(std::size_t side, bool won) const {
    return is(side, Term::black) == won ? Claim::black_won : Claim::white_won;
  }

  std::size_t claim(Claim result, std::size_t length) {
    contradicted_ = !scored_since_claim_ && (contradicted_ || (claim_ && claim_ != result));
    claim_ = result;
    scored_since_claim_ = false;
    return length;
  }

  void score(std::size_t side, std::size_t number) {
    scores_[is(side, Term::black) ? 0 : 1] = items_[number].value;
    scored_since_claim_ = true;
  }

  std::vector<Item> items_;
  std::array<std::optional<long long>, 2> scores_;
  std::optional<Claim> claim_;
  bool contradicted_ = false;
  bool scored_since_claim_ = false;
};

}  // namespace

Reported read_output(std::string_view output) {
  Reader reader;
  for (text::LineReader lines(output); lines.next();) reader.read(lines.line());
  return reader.reported();
}

}  // namespace gabarito::checkers
