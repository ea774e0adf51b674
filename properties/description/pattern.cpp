#include "properties/description/pattern.hpp"

#include <algorithm>

namespace gabarito::description {
namespace {

/// How many more than the fewest are generated for `*`, `+` and `{n,}`.
constexpr int unbounded_extra = 30;

std::string all_but(std::string_view unwanted) {
  std::string rest(printable_characters);
  std::erase_if(rest, [&](char character) { return unwanted.find(character) != std::string_view::npos; });
  return rest;
}

/// What a character or an escape stands for: ASCII characters, or one other.
std::string meaning(std::string_view written) {
  if (written[0] != '\\') return std::string(written);
  switch (written[1]) {
    case 'd':
      return "0123456789";
    case 'w':
      return std::string(printable_characters.substr(0, printable_characters.find('.'))) + '_';
    case 's':
      return " ";
    case 't':
      return "\t";
    case 'D':
      return all_but(meaning("\\d"));
    case 'W':
      return all_but(meaning("\\w"));
    case 'S':
      return all_but(" ");
    default:
      return std::string(written.substr(1));
  }
}

bool is_ascii(std::string_view text) { return (text[0] & 0x80) == 0; }

Element one_of(std::string alphabet, input::Place place) {
  return {.kind = Kind::run,
          .place = place,
          .text = std::move(alphabet),
          .low = constant(1),
          .high = constant(1),
          .exact = true};
}

Element compile_set(const Syntax& set) {
  std::string alphabet;
  std::vector<Element> options;
  const bool is_complement = set.parts[0].part == Part::complement;
  for (const Syntax& span : set.parts) {
    if (span.part == Part::complement) continue;
    std::string members = meaning(span.parts[0].text);
    if (span.parts.size() == 2) {
      const std::string last = meaning(span.parts[1].text);
      if (members.size() != 1 || last.size() != 1 || last < members || members < " ")
        span.refuse("spec.bad-span");
      while (members.back() != last[0]) members += static_cast<char>(members.back() + 1);
    }
    if (!is_ascii(members)) {
      options.push_back({.kind = Kind::literal, .place = span.place, .text = members});
      continue;
    }
    for (const char member : members) {
      if (alphabet.find(member) == std::string::npos) alphabet += member;
    }
  }
  if (is_complement) {
    alphabet = all_but(alphabet);
    options.clear();
  }
  if (!alphabet.empty()) options.insert(options.begin(), one_of(alphabet, set.place));
  if (options.empty()) set.refuse("spec.bad-span");
  return gathered(Kind::either, std::move(options), set.place);
}

Element compile_atom(const Syntax& atom, const Scope& scope) {
  if (atom.part == Part::pattern) return compile_pattern(atom, scope);
  if (atom.part == Part::set) return compile_set(atom);
  if (atom.part == Part::any) return one_of(std::string(printable_characters), atom.place);
  std::string text = meaning(atom.text);
  if (is_ascii(text)) return one_of(std::move(text), atom.place);
  return {.kind = Kind::literal, .place = atom.place, .text = std::move(text)};
}

bool is_one_character(const Element& element) {
  return element.kind == Kind::run && element.exact && element.low.op == Op::constant &&
         element.low.number == 1;
}

Element compile_piece(const Syntax& piece, const Scope& scope) {
  Element atom = compile_atom(piece.parts[0], scope);
  if (piece.parts.size() == 1) {
    if (!is_one_character(atom) || atom.text.size() > 1) return atom;
    return {.kind = Kind::literal, .place = atom.place, .text = atom.text};
  }
  Element result{.kind = Kind::repeat, .place = piece.place};
  if (is_one_character(atom)) {
    result.kind = Kind::run;
    result.text = atom.text;
  } else {
    result.parts.push_back(std::move(atom));
  }
  const Syntax& times = piece.parts[1];
  if (times.parts.empty()) {
    result.low = constant(times.text == "+" ? 1 : 0);
    result.high = constant(1);
    result.unbounded = times.text != "?";
  } else {
    result.unbounded = times.parts.size() == 2;
    set_count(result, times.parts[0], result.unbounded ? times.parts[0] : times.parts.back(), scope);
  }
  if (result.unbounded) {
    result.exact = false;
    result.high = combine(Op::add, result.low, constant(unbounded_extra));
  }
  return result;
}

}  // namespace

Element gathered(Kind kind, std::vector<Element> parts, input::Place place) {
  if (parts.size() == 1) return std::move(parts[0]);
  return {.kind = kind, .place = place, .parts = std::move(parts)};
}

void set_count(Element& element, const Syntax& low, const Syntax& high, const Scope& scope) {
  element.low = compile_number(low, scope);
  element.high = compile_number(high, scope);
  element.exact = &low == &high;
  if (element.low.decimals > 0) low.refuse("spec.not-whole");
  if (element.high.decimals > 0) high.refuse("spec.not-whole");
}

Element compile_pattern(const Syntax& pattern, const Scope& scope) {
  std::vector<Element> branches;
  for (const Syntax& branch : pattern.parts) {
    std::vector<Element> pieces;
    for (const Syntax& piece : branch.parts) {
      Element next = compile_piece(piece, scope);
      if (next.kind == Kind::literal && !pieces.empty() && pieces.back().kind == Kind::literal) {
        pieces.back().text += next.text;
      } else {
        pieces.push_back(std::move(next));
      }
    }
    branches.push_back(gathered(Kind::sequence, std::move(pieces), branch.place));
  }
  return gathered(Kind::either, std::move(branches), pattern.place);
}

}  // namespace gabarito::description
