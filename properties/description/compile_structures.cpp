// The values that have a structure: edges, dates and names.
#include <algorithm>

#include "properties/description/compiler.hpp"
#include "properties/description/dates.hpp"
#include "properties/description/people.hpp"

namespace gabarito::description {

Element Compiler::edge(const Syntax& syntax) const {
  if (repeats_ == 0) syntax.refuse("spec.edge-alone");
  const auto has = [&](std::string_view word) {
    return std::ranges::count(syntax.parts, word, &Syntax::text) > 0;
  };
  const bool is_tree = has("tree");
  Element result{
      .place = syntax.place, .text = std::string(syntax.text), .parts = {number(syntax), number(syntax)}};
  result.graph = {is_tree, is_tree || has("connected"), has("simple"), is_tree || has("acyclic"),
                  has("directed")};
  result.parts[1].after_space = true;
  return result;
}

Element Compiler::date(const Syntax& syntax) const {
  constexpr int last_year = 9999;
  Element result = number(syntax);
  result.width = 1;
  result.layout = syntax.parts.size() > 1 ? unquoted(syntax.parts[1].text) : "dd/mm/yyyy";
  if (!is_date_layout(result.layout)) syntax.parts[1].refuse("spec.bad-layout");
  const auto year_of = [&](const Expression& bound) {
    if (bound.op != Op::constant || bound.number < 1 || bound.number > last_year ||
        result.low.number > result.high.number)
      syntax.parts[0].refuse("spec.bad-years");
    return std::chrono::year(static_cast<int>(bound.number.get_si()));
  };
  const std::pair days(days_of(year_of(result.low) / 1 / 1), days_of(year_of(result.high) / 12 / 31));
  std::tie(result.low.number, result.high.number) = days;
  return result;
}

Element Compiler::person(const Syntax& syntax) const {
  Element result{.kind = Kind::run, .place = syntax.place, .text = name_alphabet(), .is_name = true};
  count(result, syntax.parts[0]);
  return result;
}

}  // namespace gabarito::description
