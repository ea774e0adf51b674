#include "properties/description/people.hpp"

#include <algorithm>
#include <array>

namespace gabarito::description {
namespace {

constexpr unsigned case_bit = 0x20;

unsigned code_of(char character) { return static_cast<unsigned char>(character); }
bool is_accented(char character) { return code_of(character) >= 0xC0; }
bool is_name_letter(char character) { return code_of(character) >= 'A'; }

char in_case(char letter, bool is_capital) {
  return static_cast<char>(is_capital ? code_of(letter) & ~case_bit : code_of(letter) | case_bit);
}

}  // namespace

const std::string& name_alphabet() {
  static const std::string alphabet = [] {
    std::string all = "abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (const unsigned first : {0xE0U, 0xC0U}) {
      // The signs of division and multiplication lie among the letters, and the last has no other case.
      for (unsigned code = first; code < first + 31; ++code) {
        if (code != first + 23) all += static_cast<char>(code);
      }
    }
    return all + "'-";
  }();
  return alphabet;
}

std::string draw_name(std::size_t length, properties::Dice& dice) {
  static constexpr std::array given{"Ana",  "João",  "José",    "Maria",  "Luís",  "Érica",  "Ângela",
                                    "Inês", "Caio",  "Antônio", "Otávio", "Ivo",   "Zé",     "Beatriz",
                                    "Lia",  "Pedro", "Cecília", "Yuri",   "Ícaro", "Vitória"};
  static constexpr std::array family{"Silva",    "Araújo", "Gonçalves",  "Sá",       "Lima",    "Conceição",
                                     "Oliveira", "Simões", "Ávila",      "Dias",     "Maria",   "Reis",
                                     "da Luz",   "de Sá",  "dos Santos", "de Souza", "e Silva", "Magalhães"};
  std::string name;
  while (name.size() < length) {
    std::string longer;
    for (int tries = 0; tries < 8; ++tries) {
      longer = name.empty() ? read_name(dice.pick(given))
                            : name + " " + read_name("A " + std::string(dice.pick(family))).substr(2);
      if (longer.size() == length || longer.size() + 3 <= length) break;
    }
    name = std::move(longer);
  }
  return name.substr(0, length);
}

std::string tidy_name(std::string name, std::size_t most_bytes) {
  std::size_t room = most_bytes - std::min(most_bytes, name.size());
  for (std::size_t at = 0; at < name.size(); ++at) {
    char& character = name[at];
    const bool starts_word = at == 0 || !is_name_letter(name[at - 1]);
    if (!is_name_letter(character) && (starts_word || at + 1 == name.size())) character = 'a';
    if (is_accented(character) && room == 0) {
      const char plain =
          std::string_view("aaaaaaaceeeeiiiidnooooo ouuuuyp ").at(code_of(character) % case_bit);
      character = in_case(plain, (code_of(character) & case_bit) == 0);
    }
    if (is_accented(character)) --room;
    if (is_name_letter(character) && (at == 0 || !starts_word)) character = in_case(character, at == 0);
  }
  return name;
}

std::string name_in_utf8(std::string_view name) {
  std::string text;
  for (const char character : name) {
    if (is_accented(character)) text += '\xC3';
    text += is_accented(character) ? static_cast<char>(code_of(character) - 0x40) : character;
  }
  return text;
}

std::string read_name(std::string_view text) {
  std::string name;
  while (!text.empty()) {
    const bool is_pair = text.size() > 1 && text[0] == '\xC3';
    const char character = is_pair ? static_cast<char>(code_of(text[1]) + 0x40) : text[0];
    const bool starts_word = name.empty() || !is_name_letter(name.back());
    if (is_pair != is_accented(character) || name_alphabet().find(character) == std::string::npos ||
        (starts_word && !is_name_letter(character)) ||
        (name.empty() && character != in_case(character, true)))
      break;
    name += character;
    text.remove_prefix(is_pair ? 2 : 1);
  }
  if (!name.empty() && !is_name_letter(name.back())) name.pop_back();
  return name;
}

}  // namespace gabarito::description
