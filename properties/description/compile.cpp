#include "properties/description/compile.hpp"

#include <algorithm>

#include "properties/description/compiler.hpp"
#include "properties/description/pattern.hpp"

namespace gabarito::description {
namespace {

/// Without a byte order mark, with any kind of line end as '\n', and with a plain space for the no-break one
/// that text copied from a web page has.
std::string as_typed(std::string_view source) {
  if (source.starts_with("\xEF\xBB\xBF")) source.remove_prefix(3);
  std::string typed;
  while (!source.empty()) {
    const bool is_no_break = source.starts_with("\xC2\xA0");
    typed += is_no_break ? ' ' : source.front() == '\r' ? '\n' : source.front();
    source.remove_prefix(is_no_break || source.starts_with("\r\n") ? 2 : 1);
  }
  return typed;
}

std::vector<SourceLine> statements_of(std::string_view source, bool has_calls) {
  constexpr std::size_t most_statements = 500;
  constexpr std::size_t tab_stop = 8;
  std::vector<SourceLine> lines;
  for (std::int64_t number = 1; !source.empty(); ++number) {
    const std::string_view line = source.substr(0, source.find('\n'));
    source.remove_prefix(std::min(line.size() + 1, source.size()));
    const std::size_t start = line.find_first_not_of(" \t");
    if (start == std::string_view::npos || line[start] == '#') continue;
    std::size_t indent = 0;
    for (const char blank : line.substr(0, start)) indent += blank == ' ' ? 1 : tab_stop - indent % tab_stop;
    lines.push_back({indent, parse_statement(line, number, has_calls)});
    if (lines.size() > most_statements) lines.back().syntax.refuse("spec.too-complex");
  }
  if (lines.empty()) throw Refusal{{.cause = "spec.empty", .place = {.line = 1, .column = 1}}};
  return lines;
}

bool is_fixed_text(const Element& value) {
  return value.kind == Kind::literal ||
         (value.kind == Kind::either && std::ranges::all_of(value.parts, is_fixed_text));
}

bool has_one_length(const Element& value) {
  return value.kind != Kind::number && !value.is_name && (!value.has_count() || value.exact) &&
         (value.kind != Kind::either || is_choice_of_characters(value)) &&
         std::ranges::all_of(value.parts, has_one_length);
}

/// Another value of the name would break into an order, or into a group that holds that name.
bool can_share(const Element& value) {
  return !value.sorted && !value.distinct && value.names.empty() &&
         std::ranges::all_of(value.parts, can_share);
}

}  // namespace

Element Compiler::whole() {
  if (const Syntax& last = lines_.back().syntax; lines_.size() > 1 && last.part == Part::final_newline) {
    program_.final_newline = last.text.starts_with("no") ? FinalNewline::never : FinalNewline::optional;
    lines_.pop_back();
  }
  Element root = block();
  if (program_.final_newline == FinalNewline::optional)
    root.parts.push_back({.kind = Kind::either, .place = root.place, .parts = std::vector<Element>(2)});
  if (next_ < lines_.size()) lines_[next_].syntax.refuse("spec.bad-indent");
  return root;
}

Scope Compiler::scope() const { return {program_.names, visible_}; }

void Compiler::end_scope(Element& sequence, std::size_t outer) {
  sequence.names.assign(visible_.begin() + static_cast<std::ptrdiff_t>(outer), visible_.end());
  visible_.resize(outer);
}

void Compiler::add_lines(Element& sequence) {
  const std::size_t indent = lines_[next_].indent;
  while (next_ < lines_.size() && lines_[next_].indent >= indent) {
    const Syntax& syntax = lines_[next_].syntax;
    if (lines_[next_++].indent > indent) syntax.refuse("spec.bad-indent");
    if (syntax.part == Part::invocation) {
      add_call(syntax, sequence);
    } else if (syntax.part == Part::items && program_.has_calls) {
      add_variables(syntax, sequence);
    } else if (syntax.part == Part::items) {
      add_items(syntax, sequence);
      sequence.parts.back().ends_line = true;
    } else if (syntax.part == Part::arguments) {
      add_arguments(syntax, sequence);
    } else if (syntax.part == Part::file) {
      add_file(syntax, indent, sequence);
    } else if (syntax.part == Part::where && is_query(syntax.parts[0])) {
      add_question(syntax, sequence);
    } else {
      sequence.parts.push_back(statement(syntax, indent));
    }
  }
}

Element Compiler::block() {
  const std::size_t outer = visible_.size();
  const std::size_t outer_variables = variables_.size();
  Element sequence{.place = lines_[next_].syntax.place};
  add_lines(sequence);
  end_scope(sequence, outer);
  variables_.resize(outer_variables);
  return sequence;
}

Element Compiler::block_under(const Syntax& head, std::size_t indent) {
  constexpr int deepest = 20;
  if (next_ == lines_.size() || lines_[next_].indent <= indent) head.refuse("spec.no-block");
  if (++depth_ > deepest) head.refuse("spec.too-complex");
  Element result = block();
  --depth_;
  return result;
}

Element Compiler::statement(const Syntax& syntax, std::size_t indent) {
  if (syntax.part == Part::otherwise) syntax.refuse("spec.or-alone");
  if (syntax.part == Part::final_newline) syntax.refuse("spec.not-last");
  if (syntax.part == Part::where) {
    return {.kind = Kind::where,
            .place = syntax.place,
            .text = std::string(syntax.text),
            .test = compile_condition(syntax.parts[0], scope())};
  }
  Element result{.kind = syntax.part == Part::repeat ? Kind::repeat : Kind::either, .place = syntax.place};
  if (result.kind == Kind::repeat) count(result, syntax.parts[0]);
  repeats_ += result.kind == Kind::repeat ? 1 : 0;
  result.parts.push_back(block_under(syntax, indent));
  repeats_ -= result.kind == Kind::repeat ? 1 : 0;
  if (result.kind == Kind::repeat) return result;
  while (next_ < lines_.size() && lines_[next_].indent == indent &&
         lines_[next_].syntax.part == Part::otherwise)
    result.parts.push_back(block_under(lines_[next_++].syntax, indent));
  if (result.parts.size() == 1) syntax.refuse("spec.either-alone");
  return result;
}

void Compiler::add_arguments(const Syntax& syntax, Element& sequence) {
  if (is_in_file_ || repeats_ > 0) syntax.refuse("spec.nested-part");
  program_.has_arguments = true;
  sequence.parts.push_back(
      {.kind = Kind::literal, .place = syntax.place, .text = std::string(arguments_mark)});
  const std::size_t first = sequence.parts.size();
  form_ = Form::argument;
  add_items(syntax.parts[0], sequence);
  form_ = Form::plain;
  sequence.parts[first].after_space = sequence.parts.back().ends_line = true;
}

void Compiler::add_file(const Syntax& syntax, std::size_t indent, Element& sequence) {
  if (is_in_file_ || repeats_ > 0) syntax.refuse("spec.nested-part");
  const std::string name = unquoted(syntax.parts[0].text);
  if (!is_file_name(name)) syntax.parts[0].refuse("spec.bad-file-name");
  program_.has_files = is_in_file_ = true;
  const auto add_mark = [&](std::string text) {
    sequence.parts.push_back(
        {.kind = Kind::literal, .place = syntax.place, .text = std::move(text), .ends_line = true});
  };
  add_mark(std::string(file_mark) + name + "]");
  // Its names last, so that what is typed may depend on what the file holds.
  if (next_ < lines_.size() && lines_[next_].indent > indent) add_lines(sequence);
  add_mark(std::string(end_mark));
  is_in_file_ = false;
}

void Compiler::count(Element& element, const Syntax& range) const {
  set_count(element, range.parts.front(), range.parts.back(), scope());
}

void Compiler::add_items(const Syntax& items, Element& sequence) {
  bool after_space = false;
  for (const Syntax& part : items.parts) {
    if (part.part == Part::join) {
      program_.has_joins = true;
    } else {
      sequence.parts.push_back(item(part));
      sequence.parts.back().after_space = after_space;
    }
    after_space = part.part != Part::join;
  }
}

/// The most that a literal or a name in the bounds has.
int Compiler::decimals_in(const Syntax& syntax) const {
  int most = 0;
  if (syntax.part == Part::number) most = compile_number(syntax, scope()).decimals;
  for (const Name& name : program_.names) {
    if (syntax.part == Part::name && name.text == syntax.text) most = name.decimals;
  }
  for (const Syntax& part : syntax.parts) most = std::max(most, decimals_in(part));
  return most;
}

Element Compiler::number(const Syntax& syntax) const {
  const Syntax& range = syntax.parts[0];
  Element result{.kind = Kind::number, .place = syntax.place};
  if (syntax.part == Part::real) result.decimals = decimals_in(range);
  for (const bool is_low : {true, false}) {
    const Syntax& written = range.parts[is_low ? 0 : 1];
    Expression bound = compile_number(written, scope());
    if (syntax.part != Part::real && written.part == Part::number && bound.decimals > 0)
      written.refuse("spec.not-whole");
    (is_low ? result.low : result.high) = rescaled(std::move(bound), result.decimals, is_low);
    if (written.part == Part::number && written.text[0] == '0')
      result.width =
          std::max(result.width, static_cast<int>(written.text.substr(0, written.text.find('.')).size()));
  }
  return result;
}

Element Compiler::value(const Syntax& syntax) {
  if (syntax.part == Part::integer || syntax.part == Part::real) return number(syntax);
  if (syntax.part == Part::edge) return edge(syntax);
  if (syntax.part == Part::date) return date(syntax);
  if (syntax.part == Part::person) return person(syntax);
  if (syntax.part == Part::pattern) return compile_pattern(syntax, scope());
  Element result{.place = syntax.place};
  if (syntax.part == Part::text) {
    result.kind = Kind::literal;
    result.text = unquoted(syntax.text);
  } else if (syntax.part == Part::items) {
    const std::size_t outer = visible_.size();
    add_items(syntax, result);
    end_scope(result, outer);
  } else {
    result.kind = Kind::run;
    result.text = printable_characters.substr(0, syntax.part == Part::word ? 26 : std::string_view::npos);
    result.is_line = syntax.part != Part::word;
    count(result, syntax.parts[0]);
  }
  return result;
}

Slot Compiler::declare(const Syntax& label, const Element& value, bool is_list) {
  const Name name{
      .text = std::string(label.text),
      .type = value.kind == Kind::number ? Type::number : Type::text,
      .decimals = value.decimals,
      .is_list = is_list,
      .is_choice = is_fixed_text(value),
      .is_row = is_fixed_text(value) ? is_list && is_choice_of_characters(value) : has_one_length(value)};
  std::vector<Name>& names = program_.names;
  const bool is_taken =
      std::ranges::any_of(visible_, [&](Slot slot) { return names[slot].text == name.text; });
  // Two functions may have a parameter of one name.
  if (is_taken && !program_.has_calls) label.refuse("spec.name-taken");
  if (program_.has_calls) variables_.push_back({name.text, Variable::Kind::argument});
  const bool shares = can_share(value) && !is_taken;
  const auto same = std::ranges::find_if(shared_, [&](Slot slot) {
    const Name& other = names[slot];
    return other.text == name.text && other.type == name.type && other.decimals == name.decimals &&
           other.is_list == is_list && other.is_choice == name.is_choice && other.is_row == name.is_row;
  });
  if (same != shared_.end() && shares) return visible_.emplace_back(*same);
  if (shares) shared_.push_back(names.size());
  names.push_back(name);
  return visible_.emplace_back(names.size() - 1);
}

Element Compiler::item(const Syntax& syntax) {
  const Syntax* label = syntax.parts[0].part == Part::label ? syntax.parts.data() : nullptr;
  const bool is_list = label != nullptr && label->parts.size() > 1;
  const bool is_literal = form_ == Form::literal;
  std::vector<Element> lists;
  for (std::size_t index = 1; is_list && index < label->parts.size(); ++index) {
    Element& list = lists.emplace_back(Element{.kind = Kind::repeat, .place = syntax.place, .text = " "});
    if (is_literal) std::tie(list.opening, list.text, list.closing) = std::tuple("[", ", ", "]");
    count(list, label->parts[index]);
  }

  repeats_ += is_list ? 1 : 0;
  Element result = options(syntax.parts[label != nullptr ? 1 : 0], syntax.place);
  for (const Syntax& modifier : syntax.parts) {
    if (modifier.part == Part::separator) {
      if (!is_list || is_literal) modifier.refuse("spec.not-a-list");
      lists[0].text = unquoted(modifier.parts[0].text);
      program_.has_joins = true;
    } else if (modifier.part == Part::container) {
      if (!is_list) modifier.refuse("spec.not-a-list");
      contain(modifier.parts[0], lists[0], result);
    } else if (modifier.part == Part::sorted || modifier.part == Part::distinct) {
      if (label == nullptr || repeats_ == 0) modifier.refuse("spec.not-a-list");
      (modifier.part == Part::sorted ? result.sorted : result.distinct) = true;
    }
  }
  repeats_ -= is_list ? 1 : 0;
  const std::size_t outer = visible_.size();
  if (label != nullptr && variable_in(syntax).empty())
    result.slot = declare(label->parts[0], result, is_list);
  if (!is_list) return result;
  lists.back().parts.push_back(std::move(result));
  if (lists.size() > 1) {
    // A matrix's name ends with each row, so functions such as `max` see all the rows.
    Element& row =
        lists[0].parts.emplace_back(Element{.place = syntax.place, .parts = {std::move(lists[1])}});
    end_scope(row, outer);
  }
  return std::move(lists[0]);
}

void compile(std::string_view source, Program& program) {
  const std::string typed = as_typed(source);
  program.root = Compiler(statements_of(typed, program.has_calls), program).whole();
}

}  // namespace gabarito::description
