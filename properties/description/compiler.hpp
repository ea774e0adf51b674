// What `compile.cpp`, which has the lines and blocks, shares with `compile_calls.cpp`.
#pragma once

#include "properties/description/expression.hpp"

namespace gabarito::description {

struct SourceLine {
  std::size_t indent;
  Syntax syntax;
};

class Compiler {
 public:
  Compiler(std::vector<SourceLine> lines, Program& program) : lines_(std::move(lines)), program_(program) {}
  Element whole();

 private:
  /// How values are written: as they are typed, with texts in quotes, or as Python's literals.
  enum class Form : std::uint8_t { plain, argument, literal };

  /// What a name stands for in a `calls.spec`. Only an argument has no line of its own in a case.
  struct Variable {
    enum class Kind : std::uint8_t { argument, value, result };
    std::string name;
    Kind kind = Kind::argument;
  };

  Scope scope() const;
  void end_scope(Element& sequence, std::size_t outer);
  void add_lines(Element& sequence);
  Element block();
  Element block_under(const Syntax& head, std::size_t indent);
  Element statement(const Syntax& syntax, std::size_t indent);
  void add_arguments(const Syntax& syntax, Element& sequence);
  void add_file(const Syntax& syntax, std::size_t indent, Element& sequence);
  void count(Element& element, const Syntax& range) const;
  void add_items(const Syntax& items, Element& sequence);
  int decimals_in(const Syntax& syntax) const;
  Element number(const Syntax& syntax) const;
  Element edge(const Syntax& syntax) const;
  Element date(const Syntax& syntax) const;
  Element person(const Syntax& syntax) const;
  Element value(const Syntax& syntax);
  Slot declare(const Syntax& label, const Element& value, bool is_list);
  Element item(const Syntax& syntax);

  Element options(const Syntax& syntax, input::Place place);
  Element literal_value(const Syntax& syntax);
  Element formula(const Syntax& term) const;
  static void contain(const Syntax& container, Element& list, Element& member);
  Variable::Kind kind_of(std::string_view name) const;
  /// The variable that an item passes on, or nothing.
  std::string variable_in(const Syntax& item) const;
  static CallSite site_of(const Syntax& callee);
  void add_call(const Syntax& syntax, Element& sequence);
  void add_variables(const Syntax& items, Element& sequence);
  bool is_query(const Syntax& term) const;
  void add_question(const Syntax& where, Element& sequence);
  void ask(const Syntax& term, Question& question);
  void ask_operation(const Syntax& term, std::size_t parts, Question& question);

  std::vector<SourceLine> lines_;
  Program& program_;
  std::size_t next_ = 0;
  int depth_ = 0;
  int repeats_ = 0;
  std::vector<Slot> visible_;
  /// The names that a later block may declare again.
  std::vector<Slot> shared_;
  Form form_ = Form::plain;
  bool is_in_file_ = false;
  std::vector<Variable> variables_;
};

}  // namespace gabarito::description
