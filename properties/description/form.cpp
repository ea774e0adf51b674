// Each of a seed's first cases gives a shape: its counts stay as they are, and its values become menus.
#include <algorithm>

#include "properties/description/analyse.hpp"
#include "properties/description/drawer.hpp"
#include "properties/description/outline.hpp"

namespace gabarito::description {
namespace {

/// A fuzzer spends a byte on the shape, and one on each field.
constexpr std::size_t most_choices = 256;
constexpr std::size_t most_fields = 400;
constexpr std::size_t cases_drawn = 200;

class Shaper {
 public:
  Shaper(const Case& from, const Dictionary& dictionary)
      : from_(from),
        program_(*from.choices->program),
        dictionary_(dictionary),

        counts_(program_.names) {}

  properties::Shape shape() {
    const Outline outline(from_.choices->root);
    const std::vector<std::string_view> pieces = pieces_of(from_);
    for (std::size_t index = 0; index < outline.size() && shape_.head.size() <= most_fields; ++index)
      add(outline[index], pieces[index]);
    fix_until(from_.text.size());
    return std::move(shape_);
  }

 private:
  void add(const Node& node, std::string_view piece) {
    const Element& element = *node.element;
    const auto is_word = [](const Element& part) { return part.kind == Kind::literal && !part.text.empty(); };
    if (element.is_name || !element.layout.empty()) return;
    if (element.kind == Kind::run) {
      for (std::size_t at = 0; at < piece.size(); ++at) add_field(piece.substr(at, 1), menu_of(element.text));
    } else if (element.kind == Kind::either && std::ranges::all_of(element.parts, is_word)) {
      std::vector<std::string> words;
      words.reserve(element.parts.size());
      for (const Element& part : element.parts) words.push_back(part.text);
      add_field(piece, menu_for(std::to_string(element.id), [&] { return words; }));
    } else if (element.kind == Kind::number) {
      add_number(node, piece);
    }
  }

  void add_number(const Node& node, std::string_view piece) {
    const Element& element = *node.element;
    if (element.slot != no_slot && program_.names[element.slot].role == Role::count) {
      counts_.add(element, {node.number});
      return;
    }
    const Outlook outlook = any_input(program_);
    const Range range = hull(counts_.bounds(element, &outlook), point(node.number));
    const bool is_plain = element.decimals == 0 && element.width == 1 && range.width() < 63;
    if (is_plain && range.high - range.low >= most_choices) return add_digits(piece, range);
    add_field(piece, menu_for(std::to_string(element.id), [&] { return telling_numbers(element, range); }));
  }

  /// A fuzzer can give such a number the very value that the program compares it with.
  void add_digits(std::string_view piece, const Range& range) {
    const std::string most = spell(absolute(range).high);
    fix_until(static_cast<std::size_t>(piece.data() - from_.text.data()));
    done_ += piece.size();
    const std::vector<std::string> signs{"", "-"};
    const std::size_t sign = menu_for(range.low < 0 ? "signed" : "unsigned", [&] {
      return std::vector(signs.begin(), signs.end() - (range.low < 0 ? 0 : 1));
    });
    shape_.head.push_back({sign, "", static_cast<std::uint32_t>(most.size())});
    const std::string digits = "0123456789";
    for (std::size_t at = 0; at < most.size(); ++at)
      shape_.head.push_back({menu_of(at == 0 ? digits.substr(0, digits.find(most[0]) + 1) : digits)});
  }

  std::vector<std::string> telling_numbers(const Element& element, const Range& range) const {
    // Room is left for the values of the case itself.
    constexpr std::size_t most_drawn = 200;
    std::set<Integer> numbers{range.low, range.high};
    if (range.high - range.low < most_choices) {
      for (Integer number = range.low; number < range.high; ++number) numbers.insert(number);
    } else {
      properties::Dice dice(from_.text.size(), element.id);
      for (std::size_t turn = 0; turn < 2 * most_drawn && numbers.size() < most_drawn; ++turn) {
        numbers.insert(
            NumberDrawer(dice, dictionary_.numbers, turn / 2)
                .draw(turn % 2 == 0 ? Numbers::constants : Numbers::mixed, range, element.decimals));
      }
    }
    std::vector<std::string> texts;
    texts.reserve(numbers.size());
    for (const Integer& number : numbers) texts.push_back(spell(number, element.decimals, element.width));
    return texts;
  }

  /// Fields with the same key share a menu.
  std::size_t menu_for(const std::string& key, const std::function<std::vector<std::string>()>& offered) {
    const auto [entry, is_new] = menus_.try_emplace(key, shape_.menus.size());
    if (is_new) {
      properties::Menu& menu = shape_.menus.emplace_back();
      for (std::string& text : offered()) menu.push_back({std::move(text)});
      menu.resize(std::min(menu.size(), most_choices));
    }
    return entry->second;
  }

  std::size_t menu_of(const std::string& alphabet) {
    return menu_for('[' + alphabet, [&] {
      std::vector<std::string> characters;
      for (const char character : std::set(alphabet.begin(), alphabet.end()))
        characters.emplace_back(1, character);
      return characters;
    });
  }

  void add_field(std::string_view piece, std::size_t index) {
    properties::Menu& menu = shape_.menus[index];
    if (std::ranges::find(menu, piece, &properties::Choice::text) == menu.end()) {
      if (menu.size() == most_choices) return;
      menu.push_back({std::string(piece)});
    }
    fix_until(static_cast<std::size_t>(piece.data() - from_.text.data()));
    shape_.head.push_back({index});
    done_ += piece.size();
  }

  void fix_until(std::size_t end) {
    (shape_.head.empty() ? shape_.opening : shape_.head.back().after) = from_.text.substr(done_, end - done_);
    done_ = end;
  }

  const Case& from_;
  const Program& program_;
  const Dictionary& dictionary_;

  Values counts_;
  properties::Shape shape_;
  std::map<std::string, std::size_t> menus_;
  std::size_t done_ = 0;
};

}  // namespace

properties::Form Description::form(std::uint64_t seed, const Constants& constants) const {
  const Dictionary dictionary({&constants, &program_->constants});
  properties::Form form;
  std::set<std::string> outlines;
  for (std::size_t index = 0; index < cases_drawn; ++index) {
    const Case drawn = generate(seed, index, constants);
    properties::Shape shape = Shaper(drawn, dictionary).shape();
    if (shape.head.size() > most_fields) continue;
    if (shape.head.empty()) {
      // A fuzzer needs a field to change.
      shape.menus = {{{""}}};
      shape.head = {{0}};
    }
    std::string outline = shape.opening;
    for (const properties::Field& field : shape.head)
      outline += '\0' + std::to_string(shape.menus[field.menu].size()) + field.after;
    if (outlines.insert(outline).second) form.push_back(std::move(shape));
  }
  if (form.empty()) form.push_back({.opening = generate(seed, 0).text, .menus = {{{""}}}, .head = {{0}}});
  return form;
}

}  // namespace gabarito::description
