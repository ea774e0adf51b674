// Turns the syntax of an expression into one that can be evaluated: finds its names and checks its types.
#pragma once

#include "properties/description/program.hpp"
#include "properties/description/syntax.hpp"

namespace gabarito::description {

struct Scope {
  const std::vector<Name>& names;
  /// The names that have one value, or one list, here. Functions such as `sum` take the others too.
  const std::vector<Slot>& visible;
};

/// These throw `Refusal`.
Expression compile_condition(const Syntax& syntax, const Scope& scope);
Expression compile_number(const Syntax& syntax, const Scope& scope);

/// Of whatever type it has.
Expression compile_term(const Syntax& syntax, const Scope& scope);

Expression constant(const Integer& value);
/// The operands must have the same decimals. Constants are worked out.
Expression combine(Op op, Expression one, Expression other);
Expression at_most(Expression one, Expression other);
/// With just so many decimals, rounded up or down.
Expression rescaled(Expression number, int decimals, bool up = false);

/// What stands between a text's quotes.
std::string unquoted(std::string_view text);

/// Calls `visit` on an expression and on all inside it, the innermost first.
void for_each_term(const Expression& expression, const std::function<void(const Expression&)>& visit);
void collect_constants(const Expression& expression, Constants& constants);

}  // namespace gabarito::description
