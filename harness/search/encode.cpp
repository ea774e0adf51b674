#include "harness/search/encode.hpp"

#include <algorithm>

#include "harness/runtime/fuzz/protocol.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::search {
namespace {

using properties::Field;
using properties::Shape;

constexpr std::size_t most_listed_records = 50'000;

/// Takes the fields off the front of the text and returns their bytes, or leaves it as it is.
std::optional<std::string> take_fields(const Shape& shape, const std::vector<Field>& fields,
                                       std::string_view& text) {
  std::string bytes;
  std::string_view rest = text;
  std::size_t padding = 0;
  for (const Field& field : fields) {
    const properties::Menu& menu = shape.menus[field.menu];
    if (field.digits > 0) {
      const std::size_t sign = menu.size() > 1 && rest.starts_with('-') ? 1 : 0;
      rest.remove_prefix(sign);
      const std::size_t written = std::min(rest.find_first_not_of("0123456789"), rest.size());
      padding = field.digits - std::clamp<std::size_t>(written, 1, field.digits);
      bytes += static_cast<char>(sign);
      continue;
    }
    if (padding > 0) {
      --padding;
      bytes += '\0';
      continue;
    }
    const auto choice = std::ranges::find_if(menu, [&](const properties::Choice& offered) {
      return rest.starts_with(offered.text) && rest.substr(offered.text.size()).starts_with(field.after);
    });
    if (choice == menu.end()) return std::nullopt;
    rest.remove_prefix(choice->text.size() + field.after.size());
    bytes += static_cast<char>(choice - menu.begin());
  }
  text = rest;
  return bytes;
}

std::optional<std::string> encode_as(const Shape& shape, std::string_view text) {
  if (!text.starts_with(shape.opening)) return std::nullopt;
  text.remove_prefix(shape.opening.size());
  const std::optional<std::string> head = take_fields(shape, shape.head, text);
  if (!head) return std::nullopt;
  for (std::string records; records.size() < runtime::fuzz::longest_input;) {
    if (const auto tail = take_fields(shape, shape.tail, text))
      return text.empty() ? std::optional(*head + *tail + records) : std::nullopt;
    const std::optional<std::string> record = take_fields(shape, shape.record, text);
    if (!record || record->empty()) break;
    records += *record;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> encode(const properties::Form& form, std::string_view text) {
  for (std::size_t shape = 0; shape < form.size(); ++shape) {
    const std::optional<std::string> bytes = encode_as(form[shape], text);
    if (bytes && bytes->size() < runtime::fuzz::longest_input) return static_cast<char>(shape) + *bytes;
  }
  return std::nullopt;
}

std::vector<std::string> every_record(const properties::Form& form, std::uint64_t seed) {
  std::vector<std::string> inputs;
  properties::Dice dice(seed);
  for (std::size_t index = 0; index < form.size(); ++index) {
    const Shape& shape = form[index];
    std::size_t count = 1;
    for (const Field& field : shape.record)
      count = std::min(count * shape.menus[field.menu].size(), most_listed_records + 1);
    if (shape.record.empty() || count > most_listed_records) continue;
    for (std::size_t record = 0; record < count; ++record) {
      if (record == 0 || inputs.back().size() + shape.record.size() > runtime::fuzz::longest_input) {
        std::string& input = inputs.emplace_back(1, static_cast<char>(index));
        for (const Field& field : shape.head)
          input += static_cast<char>(dice.below(shape.menus[field.menu].size()));
        input.append(shape.tail.size(), '\0');
      }
      std::size_t digits = record;
      for (const Field& field : shape.record) {
        inputs.back() += static_cast<char>(digits % shape.menus[field.menu].size());
        digits /= shape.menus[field.menu].size();
      }
    }
  }
  return inputs;
}

}  // namespace gabarito::search
