#include "properties/description/expression.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "properties/description/values.hpp"

namespace gabarito::description {
namespace {

/// A division of reals keeps this many decimals more than they have.
constexpr int extra_decimals = 9;
constexpr int most_decimals = 400;

Expression unary(Op op, Type type, Expression operand) {
  Expression result{.op = op, .type = type, .decimals = operand.decimals};
  result.operands.push_back(std::move(operand));
  return result;
}

Expression negated(Expression test) { return unary(Op::negation, Type::truth, std::move(test)); }

Expression opposite(Expression number) {
  Expression zero{.decimals = number.decimals};
  return combine(Op::subtract, std::move(zero), std::move(number));
}

Expression with_decimals(Expression number, int decimals) {
  number.decimals = decimals;
  return number;
}

Expression aligned(Op op, Expression one, Expression other) {
  const int decimals = std::max(one.decimals, other.decimals);
  return combine(op, rescaled(std::move(one), decimals), rescaled(std::move(other), decimals));
}

class Typer {
 public:
  explicit Typer(const Scope& scope) : scope_(scope) {}

  Expression typed(const Syntax& syntax, Type type) {
    Expression result = any(syntax);
    if (result.type == type) return result;
    syntax.refuse(type == Type::truth  ? "spec.not-a-condition"
                  : type == Type::text ? "spec.not-a-text"
                                       : "spec.not-a-number");
  }

  Expression any(const Syntax& syntax) {
    switch (syntax.part) {
      case Part::number:
        return checked(syntax, literal(syntax.text));
      case Part::text: {
        const std::string text = unquoted(syntax.text);
        return {.type = Type::text, .number = characters_in(text), .text = text};
      }
      case Part::name:
        return single(syntax);
      case Part::call:
        return call(syntax);
      case Part::comparison:
        return comparisons(syntax.parts);
      case Part::prefixed:
        return syntax.parts[0].text.starts_with('-') ? opposite(typed(syntax.parts[1], Type::number))
                                                     : negated(typed(syntax.parts[1], Type::truth));
      default:
        return operations(syntax);
    }
  }

 private:
  /// Keeps expressions shallow enough for the stack, and their constants short enough for the memory.
  Expression checked(const Syntax& syntax, Expression result) {
    constexpr int most_terms = 400;
    if (++terms_ > most_terms) syntax.refuse("spec.too-complex");
    if (bits(result.number) > most_bits || result.decimals > most_decimals)
      syntax.refuse("spec.number-too-long");
    return result;
  }

  static Expression literal(std::string_view text) {
    std::string digits(text);
    const std::size_t dot = digits.find('.');
    if (dot != std::string::npos) digits.erase(dot, 1);
    return {.decimals = dot == std::string::npos ? 0 : static_cast<int>(digits.size() - dot),
            .number = Integer(digits, 10)};
  }

  bool is_visible(Slot slot) const { return std::ranges::find(scope_.visible, slot) != scope_.visible.end(); }

  Slot find(const Syntax& name) const {
    if (name.part != Part::name) name.refuse("spec.not-a-name");
    for (const Slot slot : std::views::reverse(scope_.visible)) {
      if (scope_.names[slot].text == name.text) return slot;
    }
    for (Slot slot = scope_.names.size(); slot-- > 0;) {
      if (scope_.names[slot].text == name.text) return slot;
    }
    name.refuse("spec.unknown-name");
  }

  Expression single(const Syntax& syntax) const {
    const Slot slot = find(syntax);
    const Name& name = scope_.names[slot];
    if (name.is_list) syntax.refuse("spec.list-as-value");
    if (!is_visible(slot)) syntax.refuse("spec.name-out-of-block");
    return {.op = Op::name, .type = name.type, .decimals = name.decimals, .slot = slot};
  }

  bool is_one_text(const Syntax& syntax) const {
    if (syntax.part != Part::name) return syntax.part == Part::text;
    const Slot slot = find(syntax);
    return scope_.names[slot].type == Type::text && !scope_.names[slot].is_list && is_visible(slot);
  }

  Expression over_values(Op op, const Syntax& syntax) const {
    const Slot slot = find(syntax);
    const Name& name = scope_.names[slot];
    const bool gives_a_value = op >= Op::sum && op <= Op::last;
    if (gives_a_value && name.type != Type::number) syntax.refuse("spec.not-a-number");
    return {.op = op,
            .type = op >= Op::sorted ? Type::truth : Type::number,
            .decimals = gives_a_value ? name.decimals : 0,
            .slot = slot,
            .all_rounds = !name.is_list || !is_visible(slot)};
  }

  Expression times_in(const Syntax& whole, const Syntax& sought) {
    const bool is_choice = whole.part == Part::name && scope_.names[find(whole)].is_choice;
    if (is_one_text(whole) && !is_choice)
      return combine(Op::substrings, any(whole), typed(sought, Type::text));
    Expression result = over_values(Op::occurrences, whole);
    const Name& name = scope_.names[result.slot];
    Expression value = typed(sought, name.type);
    const bool is_grid = name.is_row && !(name.is_choice && is_visible(result.slot));
    if (is_grid && value.op == Op::constant && value.text.size() == 1)
      return {.op = Op::cells, .text = value.text, .slot = result.slot, .all_rounds = true};
    if (value.decimals > name.decimals) sought.refuse("spec.not-whole");
    result.operands.push_back(rescaled(std::move(value), name.decimals));
    return result;
  }

  Expression call(const Syntax& syntax) {
    static const std::map<std::string_view, Op> functions{
        {"abs", Op::absolute},  {"len", Op::length},       {"count", Op::count}, {"sum", Op::sum},
        {"min", Op::min},       {"max", Op::max},          {"first", Op::first}, {"last", Op::last},
        {"sorted", Op::sorted}, {"distinct", Op::distinct}};
    const std::vector<Syntax>& parts = syntax.parts;
    if (!functions.contains(parts[0].text) || parts.size() == 1) parts[0].refuse("spec.unknown-function");
    const Op op = functions.at(parts[0].text);
    if (parts.size() == 2) {
      if (op == Op::absolute) return unary(op, Type::number, typed(parts[1], Type::number));
      if (op != Op::length) return over_values(op, parts[1]);
      return is_one_text(parts[1]) ? unary(op, Type::number, any(parts[1]))
                                   : over_values(Op::count, parts[1]);
    }
    if (op == Op::count && parts.size() == 3) return times_in(parts[1], parts[2]);
    if (op != Op::min && op != Op::max) syntax.refuse("spec.too-many-arguments");
    Expression result = typed(parts[1], Type::number);
    for (std::size_t index = 2; index < parts.size(); ++index) {
      result = checked(syntax, aligned(op == Op::min ? Op::lesser : Op::greater, std::move(result),
                                       typed(parts[index], Type::number)));
    }
    return result;
  }

  Expression comparison(const Syntax& left, std::string_view sign, const Syntax& right) {
    if (sign.starts_with("in")) return combine(Op::less, constant(0), times_in(right, left));
    if (sign.starts_with("not")) return combine(Op::equal, constant(0), times_in(right, left));
    Expression one = any(left);
    Expression other = typed(right, one.type);
    const bool or_equal = sign.size() > 1 && sign[1] == '=';
    const bool is_order = sign[0] == '<' || sign[0] == '>';
    if (is_order && (sign[0] == '>') != or_equal) std::swap(one, other);
    Expression result = aligned(is_order ? Op::less : Op::equal, std::move(one), std::move(other));
    return sign[0] == '!' || (is_order && or_equal) ? negated(std::move(result)) : std::move(result);
  }

  /// `a < b < c` is `a < b and b < c`.
  Expression comparisons(const std::vector<Syntax>& parts) {
    Expression result = checked(parts[0], comparison(parts[0], parts[1].text, parts[2]));
    for (std::size_t at = 3; at < parts.size(); at += 2) {
      result = checked(parts[at], combine(Op::lesser, std::move(result),
                                          comparison(parts[at - 1], parts[at].text, parts[at + 1])));
    }
    return result;
  }

  static Expression arithmetic(const Syntax& sign, Expression one, Expression other) {
    const int both = one.decimals + other.decimals;
    if (sign.text.starts_with("**") || sign.text[0] == '^') {
      if (other.decimals > 0 || (one.decimals > 0 && other.op != Op::constant)) sign.refuse("spec.not-whole");
      const int decimals =
          one.decimals * static_cast<int>(std::min<std::size_t>(to_count(other.number), most_decimals + 1));
      return with_decimals(combine(Op::raise, std::move(one), std::move(other)), decimals);
    }
    switch (sign.text[0]) {
      case '+':
        return aligned(Op::add, std::move(one), std::move(other));
      case '-':
        return aligned(Op::subtract, std::move(one), std::move(other));
      case '%':
        return aligned(Op::modulo, std::move(one), std::move(other));
      case '*':
        return with_decimals(combine(Op::multiply, std::move(one), std::move(other)), both);
      default: {
        const int decimals = both == 0 ? 0 : one.decimals + extra_decimals;
        Expression dividend = rescaled(std::move(one), decimals + other.decimals);
        return with_decimals(combine(Op::divide, std::move(dividend), std::move(other)), decimals);
      }
    }
  }

  Expression operations(const Syntax& syntax) {
    const char first = syntax.parts[1].text[0];
    const bool is_and = first == 'a' || first == '&';
    const Type type = is_and || first == 'o' || first == '|' ? Type::truth : Type::number;
    Expression result = typed(syntax.parts[0], type);
    for (std::size_t at = 1; at < syntax.parts.size(); at += 2) {
      Expression other = typed(syntax.parts[at + 1], type);
      result = checked(syntax,
                       type == Type::truth
                           ? combine(is_and ? Op::lesser : Op::greater, std::move(result), std::move(other))
                           : arithmetic(syntax.parts[at], std::move(result), std::move(other)));
    }
    return result;
  }

  const Scope& scope_;
  int terms_ = 0;
};

}  // namespace

Expression compile_condition(const Syntax& syntax, const Scope& scope) {
  return Typer(scope).typed(syntax, Type::truth);
}
Expression compile_number(const Syntax& syntax, const Scope& scope) {
  return Typer(scope).typed(syntax, Type::number);
}

Expression compile_term(const Syntax& syntax, const Scope& scope) { return Typer(scope).any(syntax); }

Expression constant(const Integer& value) { return {.number = value}; }

Expression combine(Op op, Expression one, Expression other) {
  const bool compares = op == Op::less || op == Op::equal;
  const bool is_constant = one.op == Op::constant && other.op == Op::constant;
  Expression result{.op = op,
                    .type = compares               ? Type::truth
                            : op == Op::substrings ? Type::number
                                                   : one.type,
                    .decimals = compares ? 0 : one.decimals};
  result.operands.push_back(std::move(one));
  result.operands.push_back(std::move(other));
  if (!is_constant) return result;
  return {.type = result.type, .decimals = result.decimals, .number = Values({}).evaluate(result).low};
}

Expression at_most(Expression one, Expression other) {
  return negated(combine(Op::less, std::move(other), std::move(one)));
}

Expression rescaled(Expression number, int decimals, bool up) {
  const int change = decimals - number.decimals;
  if (change == 0) return number;
  if (up && change < 0) return opposite(rescaled(opposite(std::move(number)), decimals));
  Expression factor = constant(power(10, static_cast<std::size_t>(std::abs(change))));
  return with_decimals(combine(change > 0 ? Op::multiply : Op::divide, std::move(number), std::move(factor)),
                       decimals);
}

std::string unquoted(std::string_view text) {
  std::string result;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    const bool is_escape = text[at] == '\\';
    if (is_escape) ++at;
    result += is_escape && text[at] == 't' ? '\t' : text[at];
  }
  return result;
}

void for_each_term(const Expression& expression, const std::function<void(const Expression&)>& visit) {
  for (const Expression& operand : expression.operands) for_each_term(operand, visit);
  visit(expression);
}

void collect_constants(const Expression& expression, Constants& constants) {
  for_each_term(expression, [&](const Expression& term) {
    if (term.op == Op::cells) constants.characters += term.text;
    if (term.op != Op::constant) return;
    if (term.type == Type::number) constants.numbers.push_back(spell(term.number, term.decimals));
    if (term.type == Type::text) constants.texts.push_back(term.text);
  });
}

}  // namespace gabarito::description
