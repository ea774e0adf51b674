// The numbers in a line, for the games that have them.
#include <limits>

#include "engine/text/lines.hpp"

namespace gabarito::input {

std::optional<Field> next_field(const Line& line, std::size_t& index) {
  while (index < line.text.size() && is_separator(line.text[index])) ++index;
  const std::size_t start = index;
  while (index < line.text.size() && !is_separator(line.text[index])) ++index;
  if (start == index) return std::nullopt;
  return Field{line.place(start), line.text.substr(start, index - start)};
}

Parsed<int> to_integer(const Field& field) {
  const std::size_t sign = field.text.size() > 1 && (field.text[0] == U'-' || field.text[0] == U'+') ? 1 : 0;
  std::int64_t value = 0;
  for (std::size_t index = sign; index < field.text.size(); ++index) {
    if (!is_digit(field.text[index])) {
      return refuse({"not-a-number",
                     {field.place.line, field.place.column + static_cast<int>(index)},
                     show(field.text[index])});
    }
    value = value * 10 + (field.text[index] - U'0');
    if (index - sign >= max_digits || value > std::numeric_limits<int>::max()) {
      return refuse({"number-too-long", field.place, "", std::to_string(std::numeric_limits<int>::max())});
    }
  }
  return static_cast<int>(field.text[0] == U'-' ? -value : value);
}

}  // namespace gabarito::input
