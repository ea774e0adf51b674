// Draws the runs of characters of one case.
#pragma once

#include "properties/common/dice.hpp"
#include "properties/description/description.hpp"
#include "properties/description/style.hpp"

namespace gabarito::description {

class TextDrawer {
 public:
  TextDrawer(properties::Dice& dice, const Constants& constants)
      : dice_(dice), constants_(constants), salt_(dice.next()) {}

  /// A whole text for some kinds, which then sets the length: a constant, or one that came earlier.
  std::optional<std::string> whole(Texts kind, std::string_view alphabet, std::size_t fewest,
                                   std::size_t most);
  /// `length` characters of the alphabet.
  std::string draw(Texts kind, std::string_view alphabet, std::size_t length);
  void remember(const std::string& text) { earlier_.push_back(text); }

 private:
  std::string any(std::string_view letters, std::size_t length);
  /// The same few throughout a case.
  std::string few_of(std::string_view alphabet) const;
  std::string words(std::string_view alphabet, std::size_t length, int longest_gap);
  std::string from_constants(std::string_view alphabet, std::size_t length);
  std::string from_earlier(std::string_view alphabet, std::size_t length);
  void change_one(std::string& text, std::string_view alphabet);

  properties::Dice& dice_;
  const Constants& constants_;
  std::uint64_t salt_;
  std::vector<std::string> earlier_;
};

}  // namespace gabarito::description
