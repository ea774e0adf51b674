#include "harness/games/chess/free_form/items.hpp"

#include <algorithm>

#include "harness/data/embedded.hpp"
#include "harness/text/vocabulary.hpp"

namespace gabarito::chess::free_form {
namespace {

/// The first seven have the value of their code.
enum class Term { empty, pawn, bishop, knight, rook, queen, king, filler, total, code, zero, unknown };

const text::Vocabulary<Term>& vocabulary() {
  using enum Term;
  // clang-format off
  static const text::Vocabulary<Term> words(data::embedded("games/chess/words.txt"), {
      {"filler", filler}, {"empty", empty}, {"pawn", pawn}, {"bishop", bishop}, {"knight", knight},
      {"rook", rook}, {"queen", queen}, {"king", king}, {"total", total}, {"code", code}, {"zero", zero}});
  // clang-format on
  return words;
}

Term term_of(text::Line line, std::size_t at) {
  const std::string_view word = line[at].text;
  // With its cedilla dropped, "peça" is also "peão" with a letter missing.
  if (word == "pea" && at > 0 && line[at - 1].is_number()) return Term::filler;
  if (const auto term = vocabulary().find(word)) return *term;
  for (const auto unit : vocabulary().list("+unit")) {  // A missing line break glues the next name to it.
    if (word.starts_with(unit)) return vocabulary().find(word.substr(unit.size())).value_or(Term::unknown);
  }
  return Term::unknown;
}

bool is_colon(const text::Token& token) { return token.is(U":=>→⇒"); }

/// Whether the number at `at` is a percentage, part of a size or of NumPy's "int64", or the rank of a square.
bool is_never_a_count(text::Line line, std::size_t at) {
  const auto times = [&](std::size_t x) {
    return x > 0 && x < line.size() - 1 && line[x].text == "x" && line[x - 1].is_number() &&
           line[x + 1].is_number();
  };
  if ((at + 1 < line.size() && line[at + 1].is(U"%")) || times(at + 1) || times(at - 1)) return true;
  if (!line[at].glued || !line[at - 1].is_word()) return false;
  const std::string_view word = line[at - 1].text;
  return word.ends_with("int") || word == "float" || (word.size() == 1 && word <= "h");
}

Item make_item(text::Line line, std::size_t at, Link link) {
  Item item{.value = line[at].value, .link = link};
  std::size_t next = at + 1;
  item.bracketed = at > 0 && next < line.size() && line[at - 1].is(U"([") && line[next].is(U")]");
  if (next + 2 < line.size() && line[next].is(U"(") && line[next + 1].is_word()) next += 2;  // "Rei(s):"
  if (next < line.size() && line[next].is(U")]'\"")) ++next;
  item.before_colon = next < line.size() && is_colon(line[next]);
  return item;
}

/// The link so far, once `mark` is added to it.
Link extend(Link link, const text::Token& mark) {
  if (link == Link::none) return link;
  if (is_colon(mark)) return Link::colon;
  if (mark.is(U",;")) return Link::pause;
  if (mark.is(U"([")) return link == Link::space ? Link::bracket : link;
  if (mark.is(U")]")) return link == Link::bracket ? Link::space : link;
  return mark.is(U"'\"") || link != Link::space ? link : Link::dash;
}

}  // namespace

void find_items(text::Line line, Items& result) {
  std::vector<Item> items = std::move(result.items);
  items.clear();
  result = {};
  Link link = Link::none;
  bool after_code_word = false;
  const auto add = [&](std::size_t at) -> Item& {
    items.push_back(make_item(line, at, link));
    link = Link::space;
    after_code_word = false;
    return items.back();
  };
  const auto add_name = [&](std::size_t at, int code) {
    // "Rainha/Dama" and "Rainha (Queen)" name one piece.
    if (!items.empty() && items.back().is_name && items.back().value == code && link > Link::words &&
        link != Link::colon) {
      link = items.back().link;
      items.pop_back();
      --result.names;
    }
    Item& item = add(at);
    item.is_name = true;
    item.value = code;
    ++result.names;
  };

  for (std::size_t at = 0; at < line.size(); ++at) {
    const text::Token& token = line[at];
    if (token.is_number()) {
      const bool is_code = after_code_word;
      if (!is_never_a_count(line, at)) add(at).is_code = is_code;
    } else if (token.is_mark()) {
      link = extend(link, token);
    } else if (const Term term = token.is_word() ? term_of(line, at) : Term::unknown; term <= Term::king) {
      add_name(at, static_cast<int>(term));
    } else if (term == Term::zero) {
      add(at).value = 0;
    } else {
      after_code_word = term == Term::code;
      if (term == Term::total) {
        ++result.totals;
        result.total_first = result.names == 0;
      }
      if (term != Term::unknown) continue;
      result.in_sentence = true;
      link = std::min(link, Link::words);
    }
  }
  result.items = std::move(items);
}

}  // namespace gabarito::chess::free_form
