// Makes the choices of one case, in a style.
#pragma once

#include "properties/description/draw_numbers.hpp"
#include "properties/description/draw_texts.hpp"
#include "properties/description/graph.hpp"

namespace gabarito::description {

/// The constants of a solution, a description and a condition together.
struct Dictionary {
  Constants constants;
  std::vector<Decimal> numbers;

  explicit Dictionary(std::initializer_list<const Constants*> sources);
};

class Drawer {
 public:
  Drawer(const Style& style, std::uint64_t seed, const Dictionary& dictionary);
  Drawer(const Drawer&) = delete;
  Drawer& operator=(const Drawer&) = delete;
  virtual ~Drawer() = default;

  /// Each range has a member.
  virtual Integer number(const Element& element, Role role, const Range& range);
  virtual Integer count(const Element& element, const Range& range);
  /// A length for a run, and its text if the style has one in mind.
  virtual Node run(const Element& element, const Range& lengths);
  virtual std::string characters(const Element& element, std::size_t length);
  virtual std::size_t branch(const Element& either);

  virtual std::vector<Link> links(std::size_t vertices, std::size_t count);
  void remember(const Node& chosen);

  properties::Dice dice;
  /// Set while a choice is made again because a condition failed. The style then gives way.
  bool is_retrying = false;

 private:
  bool strays();
  Integer date(const Range& range);
  Texts text_kind();
  std::string unindented(const Element& element, std::string text) const;
  /// The same for an element throughout a case.
  properties::Dice dice_of(const Element& element) const { return {salt_, element.id}; }

  Style style_;
  const Dictionary& dictionary_;
  std::uint64_t salt_;
  NumberDrawer numbers_;
  TextDrawer texts_;
  std::optional<Integer> last_date_;
};

}  // namespace gabarito::description
