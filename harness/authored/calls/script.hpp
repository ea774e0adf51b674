// Calls and their values, as trees: those of a case, of an answer, and those that a person types.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/data/message.hpp"

namespace gabarito::authored::calls {

struct Term {
  /// A dict's items are tuples. A `name` is a variable or, with a dot, an attribute.
  enum class Kind : std::uint8_t { none, unset, truth, number, text, list, tuple, set, dict, name, call };

  Kind kind = Kind::none;
  /// "True" or "False", a number's digits, a text's bytes, or the name.
  std::string text{};
  std::vector<Term> items{};
  /// The parameter that it goes to; for a whole line, the variable.
  std::string label{};
  int line = 0;

  bool is_container() const { return kind >= Kind::list && kind <= Kind::dict; }
  bool is_call() const {
    return kind == Kind::call || (kind == Kind::name && text.find('.') != std::string::npos);
  }
  /// The parts of a call's name.
  std::string receiver() const {
    return text.substr(0, text.find('.') == std::string::npos ? 0 : text.find('.'));
  }
  std::string function() const { return text.substr(text.find('.') + 1); }
};

using Script = std::vector<Term>;

/// What is wrong with a line of a script.
struct Misfit {
  int line;
  Message what;
};

/// Takes calls as a case has them, and also as they are written in C, C++, Python or Java. Throws Misfit.
Script read_script(std::string_view text);
/// Takes one value from the start of the text. Throws Misfit.
Term take_term(std::string_view& text);

/// As a case has it, which is also as Python writes it. Its label is left out.
std::string spelled(const Term& term);
std::string spelled(const Script& script);

}  // namespace gabarito::authored::calls
