// Draws a case that is ordinary, but for what a sketch asks.
#include <algorithm>

#include "properties/description/features.hpp"
#include "properties/description/generate.hpp"
#include "properties/description/people.hpp"

namespace gabarito::description {
namespace {

constexpr std::size_t rounds_a_phase = 3;

/// How far from zero ordinary numbers lie. Where an input is one number, they are spread widely, or a
/// table of the first few would hold them all.
Integer reach_of(const Program& program, bool are_rounds_apart, const Dictionary& dictionary,
                 properties::Dice& dice) {
  constexpr int farthest_constant = 1'000'000;
  Integer constant = 50;
  for (const Decimal& number : dictionary.numbers) {
    if (abs(number.at(0)) <= farthest_constant) constant = std::max<Integer>(constant, abs(number.at(0)));
  }
  const auto is_value = [&](const Element* part) {
    return part->kind == Kind::number && is_plain_value(*part, program);
  };
  if (std::ranges::count(program.elements, Kind::repeat, &Element::kind) == (are_rounds_apart ? 1 : 0) &&
      std::ranges::count_if(program.elements, is_value) == 1)
    return dice.pick(std::array<Integer, 4>{1000, 10'000, 10'000, 2 * constant});
  return dice.pick(std::array<Integer, 4>{20, 100, 1000, 2 * constant});
}

class Sketcher : public Drawer {
 public:
  Sketcher(const Program& program, const Sketch& sketch, std::uint64_t seed, const Dictionary& dictionary)
      : Drawer({}, seed, dictionary),
        sketch_(sketch),
        menu_(menu_of(program)),
        ending_(ending_of(program)),
        rounds_of_menu_(menu_ != nullptr ? repeat_around(*menu_) : nullptr),
        cases_(sketch.are_rounds_apart ? outermost_repeat(program) : nullptr),
        is_before_calls_(program.has_calls && rounds_of_menu_ != nullptr),
        reach_(reach_of(program, sketch.are_rounds_apart, dictionary, dice)),
        is_everywhere_(dice.one_in(2)),
        wording_(dice.pick(std::array{Texts::words, Texts::words, Texts::uniform, Texts::few_letters,
                                      Texts::mirrored, Texts::constants, Texts::related})),
        any_number_(dice, dictionary.numbers, 0),
        any_text_(dice, dictionary.constants) {}

  Integer number(const Element& element, Role role, const Range& range) override {
    if (role != Role::value) return count(element, range);
    if (!has_edges(range) || !element.layout.empty()) return within(range);
    const Integer value = value_for(element, range);
    if (earlier_.size() < most_remembered) {
      earlier_.push_back({&element, value});
      drawn_.insert(value);
    }
    return value;
  }

  Integer count(const Element& element, const Range& range) override {
    Integer chosen = count_for(element, range);
    is_before_calls_ = false;
    if (&element == rounds_of_menu_) std::tie(round_, rounds_) = std::pair(0U, to_count(chosen));
    if (sketch_.is_largest) most_count_ = std::max(most_count_, chosen);
    return chosen;
  }

  Node run(const Element& element, const Range& lengths) override {
    const Node* copied = is_for_words(element.text) && repeats_a_value() ? earlier_like(element) : nullptr;
    if (copied != nullptr && lengths.has(copied->number)) return {&element, copied->number, copied->text};
    Node made{&element, count(element, lengths)};
    made.text = characters(element, to_count(made.number));
    any_text_.remember(made.text);
    earlier_.push_back(made);
    return made;
  }

  std::string characters(const Element& element, std::size_t length) override {
    if (element.is_name) return draw_name(length, dice);
    const bool wants_spaces = asks_here(Edge::spaces);
    const bool wants_capitals = asks_here(Edge::capitals);
    const bool wants_signs = asks_here(Edge::signs);
    std::string alphabet = element.text;
    if (is_for_words(alphabet) && !is_retrying) {
      std::erase_if(alphabet, [&](char c) {
        return c != ' ' && (c < 'a' || c > 'z') && !(c >= 'A' && c <= 'Z' ? wants_capitals : wants_signs);
      });
    }
    const bool has_spaces = alphabet.find(' ') != std::string::npos;
    const Texts kind = wants_spaces && has_spaces                            ? Texts::spaces
                       : is_retrying || wants_capitals || wants_signs        ? Texts::uniform
                       : wording_ == Texts::words && !is_for_words(alphabet) ? Texts::uniform
                                                                             : wording_;
    std::string text = any_text_.draw(kind, alphabet, length);
    for (std::size_t place = 0; place < length && !wants_spaces && !is_retrying; ++place) {
      if (text[place] == ' ' && (place == 0 || place + 1 == length || text[place - 1] == ' '))
        text[place] = alphabet[0];
    }
    return text;
  }

  std::vector<Link> links(std::size_t vertices, std::size_t count) override {
    return draw_links(vertices, count, dice);
  }

  std::size_t branch(const Element& either) override {
    if (&either == ending_) return sketch_.edge == Edge::unended ? 1 : 0;
    const std::vector<std::size_t>& phases = sketch_.operations;
    if (&either != menu_ || phases.empty()) return dice.below(either.parts.size());
    if (!is_retrying) ++round_;
    phase_ = round_ >= rounds_ ? phases.size() - 1
                               : (std::max<std::size_t>(round_, 1) - 1) * phases.size() / rounds_;
    return phases[phase_] == any_operation ? dice.below(either.parts.size()) : phases[phase_];
  }

 private:
  bool asks_here(Edge edge) { return sketch_.edge == edge && (is_everywhere_ || dice.one_in(3)); }
  /// A later operation acts on what an earlier one stored.
  bool repeats_a_value() {
    return !is_retrying && (asks_here(Edge::equal) || (phase_ > 0 && !dice.one_in(4)));
  }
  Integer within(const Range& range) { return any_number_.draw(Numbers::uniform, range, 0); }

  /// A choice that was made under the same name, or failing that at any element of its kind.
  const Node* earlier_like(const Element& element) {
    for (const bool by_name : {phase_ > 0, false}) {
      for (int tries = 0; tries < 8 && !earlier_.empty(); ++tries) {
        const Node& node = earlier_[dice.below(earlier_.size())];
        if (are_alike(*node.element, element) && (!by_name || node.element->slot == element.slot))
          return &node;
      }
    }
    return nullptr;
  }

  Integer value_for(const Element& element, const Range& range) {
    if (const Node* copied = repeats_a_value() ? earlier_like(element) : nullptr;
        copied != nullptr && range.has(copied->number))
      return copied->number;
    if (range.has(0) && asks_here(Edge::zero)) return 0;
    if (asks_here(Edge::bounds)) return range.low > 0 && dice.one_in(2) ? range.low : range.high;
    if (sketch_.edge == Edge::wide && range.high > 1) {
      const Integer top =
          dice.one_in(2) ? range.high - 1 : std::min<Integer>(range.high - 1, Integer(1) << 40);
      return within({range.nearest(top / 2), range.nearest(top)});
    }
    // A small number that comes before the calls may be a capacity, which an ordinary case does not fill.
    if (is_before_calls_ && range.high < 20 && range.low >= 0 && !drawn_.contains(range.high - 1))
      return range.nearest(range.high - 1);
    if (range.high <= 1 || (range.low < -1 && asks_here(Edge::negative)))
      return -inside({-range.high, -range.low}, element.decimals, -1);
    return inside(range, element.decimals, 1);
  }

  /// Above zero, off the bounds, and new if that can be. The largest input's numbers add up within 32 bits.
  Integer inside(const Range& range, int decimals, int sign) {
    const Integer low = range.nearest(std::max<Integer>(range.low, 0) + 1);
    Integer reach = (sketch_.is_largest ? (Integer(1) << 31) / most_count_ : reach_) *
                    power(10, static_cast<std::size_t>(decimals));
    Integer value;
    for (int tries = 0; tries < 12; ++tries) {
      value = within({low, std::max(low, std::min<Integer>(range.high - 1, low + reach))});
      if (sketch_.is_largest || !drawn_.contains(sign * value)) break;
      if (tries % 3 == 2) reach *= 4;
    }
    return value;
  }

  Integer count_for(const Element& element, const Range& range) {
    if (sketch_.is_largest) return range.nearest(share_of(range.high, sketch_.percent));
    if (cases_ != nullptr && gives_rounds(element, *cases_))
      return range.nearest(sketch_.edge == Edge::several ? range.nearest(1) + dice.between(2, 5)
                                                         : Integer(1));
    if (!has_edges(range) || is_retrying) return within({range.low, range.nearest(range.low + 8)});
    const bool has_edge = is_everywhere_ || properties::Dice(edge_salt_, element.id).one_in(2);
    if (sketch_.edge == Edge::fewest && has_edge) return range.low == 0 ? dice.below(2) : range.low;
    if (sketch_.edge == Edge::most && has_edge) return range.high;
    const std::size_t least = element.is_line || element.is_name ? 12
                              : element.kind == Kind::run
                                  ? 6
                                  : std::max<std::size_t>(4, rounds_a_phase * sketch_.operations.size() + 1);
    const Range inner{std::max<Integer>(range.low, 1) + 1, range.high - 1};
    const Integer top = inner.nearest(inner.nearest(least) + (element.kind == Kind::run ? least + 2 : 3));
    return within({inner.nearest(std::min<Integer>(least, top - 2)), top});
  }

  const Sketch& sketch_;
  const Element* menu_;
  const Element* ending_;
  const Element* rounds_of_menu_;
  /// The `repeat` whose rounds are cases apart.
  const Element* cases_;
  bool is_before_calls_;
  Integer reach_;
  /// The edge is in every place that can have it, and not in a few.
  bool is_everywhere_;
  Texts wording_;
  std::uint64_t edge_salt_ = dice.next();
  NumberDrawer any_number_;
  TextDrawer any_text_;
  std::vector<Node> earlier_;
  std::set<Integer> drawn_;
  Integer most_count_ = 1;
  std::size_t round_ = 0;
  std::size_t rounds_ = 0;
  std::size_t phase_ = 0;
};

}  // namespace

std::optional<Case> Description::sketch(const Sketch& wanted, std::uint64_t seed, std::size_t index,
                                        const Constants& constants) const {
  const Dictionary dictionary({&constants, &program_->constants});
  Sketcher sketcher(
      *program_, wanted,
      properties::Dice(seed + (wanted.edge ? 1 + static_cast<std::uint64_t>(*wanted.edge) : 0), index).next(),
      dictionary);
  const Limits limits = wanted.is_largest ? Limits() : Limits{ordinary_weight(*program_), 100'000};
  auto built = build(*program_, nullptr, sketcher, limits,
                     {wanted.condition ? wanted.condition->predicate.get() : nullptr});
  if (!built) return std::nullopt;
  return settled(to_case(program_, std::move(*built), wanted.is_largest ? "largest" : "test"));
}

}  // namespace gabarito::description
