// The same case with other values: what was equal stays equal, and what was in order stays so or is reversed.
#include "properties/description/build.hpp"
#include "properties/description/features.hpp"
#include "properties/description/outline.hpp"

namespace gabarito::description {

std::vector<Case> Description::relabelled(const Case& from) const {
  const Outline outline(from.choices->root);
  std::vector<std::size_t> numbers = outline.of_kind(Kind::number);
  std::erase_if(numbers, [&](std::size_t index) {
    return !is_plain_value(*outline[index].element, *program_) || !has_edges(outline[index].element->range);
  });
  std::vector<Case> cases;
  const auto add = [&](const auto& edit) {
    const Outline edited(outline.root());
    edit(edited);
    auto built = replay(*program_, edited.root());
    std::optional<Case> legal = built ? settled(to_case(program_, std::move(*built))) : std::nullopt;
    if (legal && legal->text != from.text) cases.push_back(std::move(*legal));
  };
  Range held = point(numbers.empty() ? Integer(0) : outline[numbers[0]].number);
  for (const std::size_t index : numbers) held = hull(held, point(outline[index].number));
  const std::vector<std::pair<int, Integer>> maps{{1, -1 - held.high},
                                                  {1, 1 - held.low},
                                                  {1, 11 - held.low},
                                                  {-1, 0},
                                                  {-1, held.low + held.high},
                                                  {2, 0},
                                                  {2, 1}};
  for (const std::pair<int, Integer>& map : maps) {
    add([&](const Outline& edited) {
      for (const std::size_t index : numbers)
        edited[index].number = map.first * edited[index].number + map.second;
    });
  }
  for (const std::size_t shift : {1U, 7U}) {
    add([&](const Outline& edited) {
      for (const std::size_t index : edited.of_kind(Kind::run)) {
        if (!is_for_words(edited[index].element->text)) continue;
        for (char& letter : edited[index].text) {
          if (letter < 'a' || letter > 'z') continue;
          const auto other = static_cast<char>('a' + (static_cast<std::size_t>(letter - 'a') + shift) % 26);
          if (edited[index].element->text.find(other) != std::string::npos) letter = other;
        }
      }
    });
  }
  return cases;
}

}  // namespace gabarito::description
