// The lines of a `calls.spec`, and values that are written as literals.
#include <algorithm>
#include <map>
#include <ranges>

#include "properties/description/compiler.hpp"
#include "properties/description/pattern.hpp"

namespace gabarito::description {
namespace {

/// Empty for a word that is none.
std::string constant_named(std::string_view word) {
  static const std::map<std::string_view, std::string> words{
      {"null", "None"}, {"NULL", "None"},   {"nullptr", "None"}, {"None", "None"}, {"true", "True"},
      {"True", "True"}, {"false", "False"}, {"False", "False"},  {"out", "unset"}};
  return words.contains(word) ? words.at(word) : "";
}

/// Makes what a text's element writes fit between quotes.
void escape(Element& element) {
  constexpr std::size_t chosen_one_by_one = 20;
  const auto needs_escape = [](char character) { return character == '"' || character == '\\'; };
  for (Element& part : element.parts) escape(part);
  if (element.kind == Kind::run) {
    if (std::erase_if(element.text, needs_escape) > 0 && element.text.size() < chosen_one_by_one)
      throw Refusal{{.cause = "spec.quote-in-set", .place = element.place}};
    return;
  }
  for (std::size_t at = element.text.size(); at-- > 0;) {
    if (needs_escape(element.text[at])) element.text.insert(at, "\\");
  }
}

Element in_quotes(Element text) {
  escape(text);
  text.opening = text.closing = "\"";
  return text;
}

Element as_tuple(Element group) {
  for (Element& part : group.parts) {
    if (std::exchange(part.after_space, false)) part.opening.insert(0, ", ");
  }
  group.opening = "(";
  group.closing = ")";
  return group;
}

Element fixed(std::string text, input::Place place) {
  return {.kind = Kind::literal, .place = place, .text = std::move(text)};
}

bool mentions(const Syntax& term, std::string_view name) {
  return (term.part == Part::name && term.text == name) ||
         std::ranges::any_of(term.parts, [&](const Syntax& part) { return mentions(part, name); });
}

}  // namespace

Element Compiler::options(const Syntax& syntax, input::Place place) {
  std::vector<Element> all;
  all.reserve(syntax.parts.size());
  for (const Syntax& option : syntax.parts)
    all.push_back(form_ == Form::plain ? value(option) : literal_value(option));
  if (all.size() == 1) return std::move(all[0]);
  // The quotes go around the choice, so that its name stands for the bare text.
  const bool are_texts = std::ranges::all_of(all, [](const Element& one) { return one.opening == "\""; });
  for (Element& option : all) {
    if (!are_texts && option.kind != Kind::literal) continue;
    if (!are_texts) option.text.insert(0, option.opening).append(option.closing);
    option.opening = option.closing = "";
  }
  Element choice = gathered(Kind::either, std::move(all), place);
  if (are_texts) choice.opening = choice.closing = "\"";
  return choice;
}

Element Compiler::literal_value(const Syntax& syntax) {
  if (syntax.part == Part::formula) return formula(syntax.parts[0]);
  if (syntax.part == Part::integer || syntax.part == Part::real) {
    Element result = number(syntax);
    if (form_ == Form::literal) result.width = 1;
    return result;
  }
  if (syntax.part == Part::edge && form_ == Form::literal) return as_tuple(edge(syntax));
  if (syntax.part != Part::items || std::ranges::count(syntax.parts, Part::join, &Syntax::part) > 0) {
    const Form outer = std::exchange(form_, Form::plain);
    Element text = value(syntax);
    form_ = outer;
    return in_quotes(std::move(text));
  }
  Element group = value(syntax);
  if (form_ == Form::argument || group.parts.size() == 1) return group;
  // An edge beside its weight gives two of the tuple's values.
  for (Element& part : group.parts) {
    if (part.graph && part.slot == no_slot) part.opening = part.closing = "";
  }
  return as_tuple(std::move(group));
}

Element Compiler::formula(const Syntax& term) const {
  if (form_ != Form::literal) term.refuse("spec.expected-value");
  if (term.part == Part::name) {
    if (kind_of(term.text) != Variable::Kind::argument) return fixed(std::string(term.text), term.place);
    if (term.text == "bool")
      return gathered(Kind::either, {fixed("False", term.place), fixed("True", term.place)}, term.place);
    if (const std::string word = constant_named(term.text); !word.empty()) return fixed(word, term.place);
  }
  if (is_query(term)) term.refuse("spec.call-as-value");
  const Expression known = compile_term(term, scope());
  if (known.type != Type::number) term.refuse("spec.not-passed-on");
  if (known.op == Op::constant) return fixed(spell(known.number, known.decimals), term.place);
  return {.kind = Kind::number, .place = term.place, .low = known, .high = known, .decimals = known.decimals};
}

void Compiler::contain(const Syntax& container, Element& list, Element& member) {
  if (container.text != "tuple" && container.text != "set" && container.text != "dict")
    container.refuse("spec.expected-container");
  if (container.text == "dict" && (member.opening != "(" || member.parts.size() != 2))
    container.refuse("spec.not-pairs");
  member.distinct = member.distinct || container.text == "set";
  list.opening = std::string(container.text) + "([";
  list.closing = "])";
}

Compiler::Variable::Kind Compiler::kind_of(std::string_view name) const {
  const auto latest = std::views::reverse(variables_);
  const auto found = std::ranges::find(latest, name, &Variable::name);
  return found == latest.end() ? Variable::Kind::argument : found->kind;
}

std::string Compiler::variable_in(const Syntax& item) const {
  const bool is_labelled = item.parts[0].part == Part::label;
  const std::vector<Syntax>& all = item.parts[is_labelled ? 1 : 0].parts;
  if (all.size() != 1 || all[0].part != Part::formula || (is_labelled && item.parts[0].parts.size() > 1))
    return "";
  return kind_of(all[0].text) == Variable::Kind::argument ? "" : std::string(all[0].text);
}

CallSite Compiler::site_of(const Syntax& callee) {
  const std::size_t dot = callee.text.find('.');
  CallSite site{.place = callee.place, .function = std::string(callee.text.substr(dot + 1))};
  if (dot != std::string_view::npos) site.receiver = callee.text.substr(0, dot);
  return site;
}

void Compiler::add_call(const Syntax& syntax, Element& sequence) {
  const bool has_target = syntax.parts[0].part == Part::target;
  const Syntax& callee = syntax.parts[has_target ? 1 : 0];
  CallSite site = site_of(callee);
  if (has_target) site.target = syntax.parts[0].parts[0].text;
  site.is_attribute = syntax.text.ends_with(callee.text);
  const std::string start = has_target ? site.target + " = " : "";
  if (site.is_attribute && site.receiver.empty()) {
    if (!has_target || constant_named(callee.text) != "None") callee.refuse("spec.expected-call");
    sequence.parts.emplace_back(fixed(start + "None", syntax.place)).ends_line = true;
    variables_.push_back({site.target, Variable::Kind::result});
    return;
  }
  sequence.parts
      .emplace_back(fixed(start + std::string(callee.text) + (site.is_attribute ? "" : "("), syntax.place))
      .call = program_.calls.size();
  form_ = Form::literal;
  const auto items = std::ranges::find(syntax.parts, Part::items, &Syntax::part);
  for (std::size_t index = 0; items != syntax.parts.end() && index < items->parts.size(); ++index) {
    const Syntax& argument = items->parts[index];
    const Syntax& first = argument.parts[0];
    const std::string name(first.part == Part::label ? first.parts[0].text : "");
    if (!name.empty() && std::ranges::count(site.arguments, name, &CallSite::Argument::name) > 0)
      first.parts[0].refuse("spec.name-taken");
    site.arguments.push_back({name, argument.place, variable_in(argument)});
    std::string& opening = sequence.parts.emplace_back(item(argument)).opening;
    if (Element& added = sequence.parts.back(); added.graph && name.empty()) {
      opening = added.closing = "";
      site.arguments.push_back(site.arguments.back());
    }
    if (!name.empty()) opening.insert(0, name + "=");
    if (index > 0) opening.insert(0, ", ");
  }
  if (!site.is_attribute) sequence.parts.back().closing += ")";
  sequence.parts.back().ends_line = true;
  if (const Syntax& last = syntax.parts.back(); last.part == Part::gives)
    std::tie(site.array, site.length) = std::pair(last.parts[0].text, last.parts[1].text);
  if (has_target) variables_.push_back({site.target, Variable::Kind::result});
  program_.calls.push_back(std::move(site));
}

void Compiler::add_variables(const Syntax& items, Element& sequence) {
  form_ = Form::literal;
  for (const Syntax& part : items.parts) {
    if (part.part != Part::item || part.parts[0].part != Part::label) part.refuse("spec.expected-call");
    const std::string name(part.parts[0].parts[0].text);
    Element& line = sequence.parts.emplace_back(item(part));
    line.opening.insert(0, name + " = ");
    line.ends_line = true;
    variables_.push_back({name, Variable::Kind::value});
  }
}

bool Compiler::is_query(const Syntax& term) const {
  static const std::set<std::string_view> own{"abs", "len",   "count", "sum",    "min",
                                              "max", "first", "last",  "sorted", "distinct"};
  if (!program_.has_calls) return false;
  if (term.part == Part::name)
    return kind_of(term.text) == Variable::Kind::result || term.text.find('.') != std::string_view::npos;
  if (term.part == Part::call && (!own.contains(term.parts[0].text) || term.parts.size() == 1)) return true;
  return std::ranges::any_of(term.parts, [&](const Syntax& part) { return is_query(part); });
}

void Compiler::add_question(const Syntax& where, Element& sequence) {
  Question question;
  const auto is_called = [](const CallSite& site) { return !site.is_query; };
  if (auto calls = std::views::reverse(program_.calls) | std::views::filter(is_called);
      !calls.empty() && lines_[next_ - 2].syntax.part == Part::invocation && !sequence.parts.empty() &&
      sequence.parts.back().ends_line) {
    question.precedes_call = std::ranges::any_of(calls.front().arguments, [&](const CallSite::Argument& one) {
      return one.variable.empty() && mentions(where, one.name);
    });
  }
  ask(where.parts[0], question);
  sequence.parts.push_back({.kind = Kind::where,
                            .place = where.place,
                            .text = std::string(where.text),
                            .test = at_most(constant(0), constant(0)),
                            .question = std::move(question)});
}

void Compiler::ask(const Syntax& term, Question& question) {
  const auto put = [&](std::string_view text) { question.pieces.back() += text; };
  const bool is_name = term.part == Part::name;
  if (is_name && !constant_named(term.text).empty()) return put(constant_named(term.text));
  if (is_name && kind_of(term.text) != Variable::Kind::argument) return put(term.text);
  if (term.part == Part::text) return put('"' + in_quotes(fixed(unquoted(term.text), term.place)).text + '"');
  if (!is_query(term)) {
    question.values.push_back(compile_term(term, scope()));
    question.pieces.emplace_back();
  } else if (is_name || term.part == Part::call) {
    const Syntax& callee = is_name ? term : term.parts[0];
    CallSite site = site_of(callee);
    site.is_query = true;
    site.is_attribute = is_name;
    put(callee.text);
    for (std::size_t index = 1; index < term.parts.size(); ++index) {
      const Syntax& argument = term.parts[index];
      const bool is_variable = kind_of(argument.text) != Variable::Kind::argument;
      site.arguments.push_back({"", argument.place, std::string(is_variable ? argument.text : "")});
      put(index == 1 ? "(" : ", ");
      ask(argument, question);
    }
    put(is_name ? "" : term.parts.size() == 1 ? "()" : ")");
    program_.calls.push_back(std::move(site));
  } else if (term.part == Part::prefixed) {
    put(term.parts[0].text.starts_with('-') ? "@multiply(-1, " : "@not(");
    ask(term.parts[1], question);
    put(")");
  } else {
    ask_operation(term, term.parts.size(), question);
  }
}

/// The first so many parts of a chain, in the few operators that the solution's side has.
void Compiler::ask_operation(const Syntax& term, std::size_t parts, Question& question) {
  static const std::map<std::string_view, std::string_view> forms{{"+", "@add(L, R)"},
                                                                  {"-", "@add(L, @multiply(-1, R))"},
                                                                  {"*", "@multiply(L, R)"},
                                                                  {"%", "@modulo(L, R)"},
                                                                  {"<", "@less(L, R)"},
                                                                  {">", "@less(R, L)"},
                                                                  {"<=", "@not(@less(R, L))"},
                                                                  {">=", "@not(@less(L, R))"},
                                                                  {"==", "@equal(L, R)"},
                                                                  {"!=", "@not(@equal(L, R))"},
                                                                  {"and", "@and(L, R)"},
                                                                  {"&&", "@and(L, R)"},
                                                                  {"or", "@not(@and(@not(L), @not(R)))"},
                                                                  {"||", "@not(@and(@not(L), @not(R)))"}};
  if (parts == 1) return ask(term.parts[0], question);
  const Syntax& sign = term.parts[parts - 2];
  if (!forms.contains(sign.text)) sign.refuse("spec.not-for-calls");
  // `a < b < c` is `a < b and b < c`.
  const bool is_chained = term.part == Part::comparison && parts > 3;
  const std::string form(forms.at(sign.text));
  for (const char character : is_chained ? "@and(C, " + form + ")" : form) {
    if (character == 'C' || (character == 'L' && !is_chained)) {
      ask_operation(term, parts - 2, question);
    } else if (character == 'L' || character == 'R') {
      ask(term.parts[parts - (character == 'L' ? 3 : 1)], question);
    } else {
      question.pieces.back() += character;
    }
    if (question.pieces.size() > 400 || question.pieces.back().size() > 20'000)
      term.refuse("spec.too-complex");
  }
}

}  // namespace gabarito::description
