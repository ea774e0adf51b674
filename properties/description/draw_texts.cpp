#include "properties/description/draw_texts.hpp"

#include <algorithm>

namespace gabarito::description {
namespace {

/// Those of `wanted` that the alphabet has; if there are none, the alphabet.
std::string common(std::string wanted, std::string_view alphabet) {
  std::erase_if(wanted, [&](char character) { return alphabet.find(character) == std::string_view::npos; });
  return wanted.empty() ? std::string(alphabet) : wanted;
}

bool is_spelled_in(std::string_view text, std::string_view alphabet) {
  return text.find_first_not_of(alphabet) == std::string_view::npos;
}

}  // namespace

std::string TextDrawer::any(std::string_view letters, std::size_t length) {
  std::string text(length, ' ');
  for (char& character : text) character = dice_.pick(letters);
  return text;
}

std::string TextDrawer::few_of(std::string_view alphabet) const {
  properties::Dice dice(salt_);
  if (dice.one_in(2)) return std::string(alphabet.substr(0, 2 + dice.below(2)));
  // One letter in both cases tells apart the programs that ignore case.
  std::string few{dice.pick(alphabet), dice.pick(alphabet)};
  few += static_cast<char>(few[0] ^ ('a' ^ 'A'));
  if (dice.one_in(2)) few += ' ';
  return common(few, alphabet);
}

std::string TextDrawer::words(std::string_view alphabet, std::size_t length, int longest_gap) {
  const std::string letters = common("aaeeiioouubcdfghjklmnpqrstvwxyz", alphabet);
  const bool has_space = is_spelled_in(" ", alphabet);
  std::vector<std::string> said;
  std::string text(has_space && longest_gap > 1 ? dice_.below(3) : 0, ' ');
  while (text.size() < length) {
    std::string word = !said.empty() && dice_.one_in(4) ? dice_.pick(said) : any(letters, 1 + dice_.below(6));
    said.push_back(word);
    if (dice_.one_in(4)) word[0] = common({static_cast<char>(word[0] - 'a' + 'A')}, alphabet)[0];
    if (dice_.one_in(6)) word += dice_.pick(common(".,!?0123456789", alphabet));
    text += word;
    if (has_space) text.append(static_cast<std::size_t>(dice_.between(1, longest_gap)), ' ');
  }
  text.resize(length);
  if (length > 0 && has_space && longest_gap == 1 && text.back() == ' ') text.back() = letters[0];
  if (length > 0 && has_space && longest_gap > 1 && dice_.one_in(2)) text.back() = ' ';
  return text;
}

std::string TextDrawer::from_constants(std::string_view alphabet, std::size_t length) {
  std::string beside = constants_.characters;
  for (const char character : constants_.characters)
    beside += {static_cast<char>(character - 1), static_cast<char>(character + 1)};
  const std::string own = common(constants_.characters, alphabet);
  beside = common(beside, alphabet);
  std::string text;
  while (text.size() < length) {
    const std::string piece =
        constants_.texts.empty() || !dice_.one_in(3) ? "" : dice_.pick(constants_.texts);
    if (!piece.empty() && is_spelled_in(piece, alphabet)) {
      text += piece;
    } else {
      text += dice_.pick(dice_.one_in(4) ? alphabet : dice_.one_in(3) ? beside : own);
    }
  }
  return text.substr(0, length);
}

void TextDrawer::change_one(std::string& text, std::string_view alphabet) {
  if (text.empty()) return;
  const std::array places{std::size_t{0}, text.size() - 1, (text.size() - 1) / 2, dice_.below(text.size()),
                          dice_.below(text.size())};
  char& changed = text[dice_.pick(places)];
  const char other_case = static_cast<char>(changed ^ ('a' ^ 'A'));
  if (dice_.one_in(4) && alphabet.find(other_case) != std::string_view::npos) {
    changed = other_case;
  } else {
    changed = alphabet[(alphabet.find(changed) + 1 + dice_.below(alphabet.size() - 1)) % alphabet.size()];
  }
}

/// A piece of an earlier text, as it was or reversed or shuffled, with or without a change.
std::string TextDrawer::from_earlier(std::string_view alphabet, std::size_t length) {
  std::string text;
  for (int tries = 0; tries < 4 && !earlier_.empty() && text.size() < length; ++tries) {
    std::string other = dice_.pick(earlier_);
    std::erase_if(other, [&](char character) { return alphabet.find(character) == std::string_view::npos; });
    if (other.size() > text.size()) text = other;
  }
  if (text.size() > length)
    text = text.substr(dice_.one_in(2) ? 0 : dice_.below(text.size() - length + 1), length);
  const std::size_t kind = dice_.below(8);
  if (kind == 0) std::ranges::reverse(text);
  if (kind == 1) dice_.shuffle(text);
  if (kind >= 2 && kind <= 4) change_one(text, alphabet);
  return text + any(alphabet, length - text.size());
}

std::optional<std::string> TextDrawer::whole(Texts kind, std::string_view alphabet, std::size_t fewest,
                                             std::size_t most) {
  const std::vector<std::string>& known = kind == Texts::constants ? constants_.texts : earlier_;
  if ((kind != Texts::constants && kind != Texts::related) || known.empty()) return std::nullopt;
  for (int tries = 0; tries < 4 && !dice_.one_in(3); ++tries) {
    std::string text = dice_.pick(known);
    if (text.size() < fewest || text.size() > most || !is_spelled_in(text, alphabet)) continue;
    if (dice_.one_in(4)) change_one(text, alphabet);
    if (kind == Texts::related && dice_.one_in(4)) dice_.shuffle(text);
    return text;
  }
  return std::nullopt;
}

std::string TextDrawer::draw(Texts kind, std::string_view alphabet, std::size_t length) {
  const auto varied = [&](std::size_t count) {
    return draw(dice_.pick(std::array{Texts::few_letters, Texts::uniform, Texts::uniform, Texts::words}),
                alphabet, count);
  };
  std::string text;
  switch (kind) {
    case Texts::simplest:
      return text.append(length, alphabet[0]);
    case Texts::few_letters:
      return any(few_of(alphabet), length);
    case Texts::same:
      return text.append(length, dice_.pick(few_of(alphabet)));
    case Texts::mirrored:
    case Texts::almost_mirrored:
      text = varied(length);
      std::copy_n(text.begin(), length / 2, text.rbegin());
      if (kind == Texts::almost_mirrored) change_one(text, alphabet);
      return text;
    case Texts::repeated: {
      const std::string piece = varied(1 + dice_.below(std::min<std::size_t>(length / 2, 6)));
      const bool stutters = dice_.one_in(3);
      while (text.size() < length)
        text += stutters ? std::string(1 + dice_.below(12), dice_.pick(alphabet)) : piece;
      return text.substr(0, length);
    }
    case Texts::words:
      return words(alphabet, length, 1);
    case Texts::spaces:
      if (is_spelled_in(" ", alphabet)) return words(alphabet, length, 4);
      // Mostly the plainest character, as in a map with few walls or a number with many zeros.
      text = any(alphabet, length);
      for (char& character : text) character = dice_.one_in(4) ? character : alphabet[0];
      return text;
    case Texts::edges:
      return any(common(std::string("azAZ09`{@[/: ~%\\\"") + alphabet.front() + alphabet.back(), alphabet),
                 length);
    case Texts::constants:
      return from_constants(alphabet, length);
    case Texts::related:
      return from_earlier(alphabet, length);
    default:
      return any(alphabet, length);
  }
}

}  // namespace gabarito::description
