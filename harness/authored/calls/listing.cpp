#include "harness/authored/calls/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/authored/calls/transcript.hpp"
#include "harness/execute/streams.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::calls {
namespace {

using Shape = Type::Kind;
using Form = Term::Kind;

std::vector<std::size_t> lengths_of(const Term& value) {
  std::vector<std::size_t> lengths;
  if (value.kind != Form::list) return lengths;
  if (!value.items.empty())
    lengths = lengths_of(
        *std::ranges::min_element(value.items, {}, [](const Term& row) { return row.items.size(); }));
  lengths.insert(lengths.begin(), value.items.size());
  return lengths;
}

std::string beside(const std::string& type, const std::string& name) {
  return type + (type.ends_with('*') ? "" : " ") + name;
}

class Lister {
 public:
  Lister(const Interface& interface, const Script& script, bool names_lists)
      : interface_(interface), dialect_(interface.dialect()), names_lists_(names_lists) {
    for (const Term& line : script) taken_.insert(line.label);
    for (const Function& function : interface.functions()) taken_.insert(function.name);
  }

  Step step(const Term& line) {
    step_ = {};
    const std::string end = dialect_ == Dialect::python ? "" : ";";
    if (!line.is_call()) {
      // Its type is that of the parameter that it first goes to.
      values_[line.label] = line;
      variables_.erase(line.label);
      return step_;
    }
    const Function& function = function_of(line);
    const std::string call = call_of(line, true);
    step_.function = &function;
    step_.call = call;
    step_.statement = call + end;
    if (line.label.empty()) return step_;
    const auto known = variables_.find(line.label);
    const bool is_declared =
        known != variables_.end() && known->second.type.class_name() == function.result.class_name() &&
        known->second.type.kind == function.result.kind && !(interface_.is_c() && function.makes_object());
    const std::string name = is_declared ? known->second.name : own_name(line.label);
    step_.target = name;
    const std::string left =
        is_declared || dialect_ == Dialect::python ? name : beside(function.result.name, name);
    step_.statement = left + " = " + call + end;
    if (interface_.is_c() && function.makes_object())
      step_.statement = left + (call.ends_with("()") ? "" : call.substr(call.find('('))) + end;
    values_.erase(line.label);
    variables_[line.label] = {name, function.result};
    return step_;
  }

 private:
  struct Variable {
    std::string name;
    Type type;
    std::vector<std::size_t> lengths{};
  };

  /// The case's own name for it, the first time that is declared.
  std::string own_name(const std::string& name) {
    return dialect_ == Dialect::python || declared_.insert(name).second ? name : fresh_name(name);
  }

  std::string fresh_name(const std::string& wanted) {
    std::string name = wanted.empty() ? "argument" : wanted;
    for (int number = 2; taken_.contains(name); ++number) name = wanted + std::to_string(number);
    if (dialect_ != Dialect::python) taken_.insert(name);
    return name;
  }

  const Function& function_of(const Term& call) const {
    const auto self = variables_.find(call.receiver());
    return *interface_.function_for(
        call, self != variables_.end() ? self->second.type.class_name() : call.receiver());
  }

  std::string items_of(const Term& value, const Type& type, bool are_fields) {
    std::vector<std::string> items;
    for (const Term& item : value.items) {
      const std::size_t part = are_fields ? items.size() : 0;
      items.push_back(literal(item,
                              type.kind == Shape::map    ? Type{.kind = Shape::tuple, .parts = type.parts}
                              : part < type.parts.size() ? type.parts[part]
                                                         : Type(),
                              true));
    }
    return text::join(items, ", ");
  }

  std::string python_literal(const Term& value) {
    std::string items = items_of(value, {}, false);
    if (value.kind == Form::dict) {
      items.clear();
      for (const Term& pair : value.items)
        items += fmt::format("{}{}: {}", items.empty() ? "" : ", ", literal(pair.items.at(0), {}),
                             literal(pair.items.at(1), {}));
    }
    if (value.kind == Form::tuple) return "(" + items + (value.items.size() == 1 ? ",)" : ")");
    return value.kind == Form::list                   ? "[" + items + "]"
           : value.kind == Form::set && items.empty() ? "set()"
                                                      : "{" + items + "}";
  }

  std::string java_literal(const Term& value, const Type& type, bool is_inner) {
    const bool are_fields = type.kind == Shape::object || type.kind == Shape::tuple;
    const std::string items = items_of(value, type, are_fields);
    if (type.kind == Shape::array) return (is_inner ? "new " + type.name + " {" : "{") + items + "}";
    if (are_fields)
      return (type.kind == Shape::tuple ? "Map.entry(" : "new " + type.name + "(") + items + ")";
    static const std::map<std::string, std::string> usual{
        {"List", "ArrayList"},    {"Collection", "ArrayList"}, {"Queue", "LinkedList"},
        {"Deque", "LinkedList"},  {"Set", "LinkedHashSet"},    {"SortedSet", "TreeSet"},
        {"Map", "LinkedHashMap"}, {"SortedMap", "TreeMap"}};
    return fmt::format("new {}<>({}({}))",
                       usual.contains(type.identity) ? usual.at(type.identity)
                       : type.kind == Shape::any     ? "ArrayList"
                                                     : type.identity,
                       type.kind == Shape::map ? "Map.ofEntries" : "List.of", items);
  }

  std::string number(const Term& value, const Type& type) const {
    const bool is_java = dialect_ == Dialect::java;
    const bool is_whole = value.text.find_first_of(".e") == std::string::npos;
    if (is_java && type.name.starts_with("Big")) return fmt::format("new {}(\"{}\")", type.name, value.text);
    if (type.kind == Shape::real)
      return value.text + (is_whole ? ".0" : "") + (is_java && type.size == 32 ? "f" : "");
    if (is_java && type.size > 0 && type.size < 32)
      return fmt::format("({}) {}", text::lower_case(type.name), value.text);
    if (is_java && type.kind == Shape::boolean) return value.text == "0" ? "false" : "true";
    return value.text + (is_java && type.size == 64 ? "L" : "");
  }

  std::string literal(const Term& value, const Type& type, bool is_inner = false) {
    if (value.is_call()) return call_of(value, false);
    if (value.kind == Form::name) return argument(value, {value.text, type}, false);
    if (dialect_ == Dialect::python) return value.is_container() ? python_literal(value) : spelled(value);
    if (value.kind == Form::none) return dialect_ == Dialect::java ? "null" : "NULL";
    if (value.kind == Form::unset)
      return type.kind == Shape::boolean ? "false"
             : type.is_scalar()          ? "0"
             : dialect_ == Dialect::java ? "null"
                                         : "{0}";
    if (value.kind == Form::truth)
      return type.kind == Shape::boolean && dialect_ != Dialect::c ? text::lower_case(value.text)
             : value.text == "True"                                ? "1"
                                                                   : "0";
    if (value.kind == Form::number) return number(value, type);
    if (value.kind == Form::text) {
      const std::string text =
          text::replace_all(execute::in_quotes(value.text), "??", dialect_ == Dialect::java ? "??" : "?\\?");
      if (type.is_scalar()) return "'" + text::replace_all(text.substr(1, text.size() - 2), "'", "\\'") + "'";
      if (is_inner && type.kind == Shape::pointer && !type.parts[0].is_const)
        return declare(fresh_name("row"), value, type).name;
      return text + (dialect_ == Dialect::java && type.kind == Shape::array ? ".toCharArray()" : "");
    }
    if (dialect_ == Dialect::java) return java_literal(value, type, is_inner);
    if (is_inner && type.kind == Shape::pointer) return declare(fresh_name("row"), value, type).name;
    return "{" + items_of(value, type, type.kind == Shape::record || type.kind == Shape::tuple) + "}";
  }

  Variable declare(const std::string& name, const Term& value, const Type& type, bool may_grow = false) {
    constexpr std::size_t spare = 16;
    Variable made{name, type, lengths_of(value)};
    const bool is_array = type.kind == Shape::pointer && value.kind != Form::none &&
                          (value.kind == Form::list || type.is_c_text());
    if (type.kind == Shape::pointer && !is_array && !type.is_handle() &&
        (value.kind != Form::none || type.is_handle_cell()))
      made.type = type.parts[0];
    std::string left = dialect_ == Dialect::python ? name : beside(made.type.name, name);
    if (is_array) {
      const std::size_t count = value.kind == Form::text ? value.text.size() + 1 : value.items.size();
      const bool is_roomy =
          may_grow || (type.is_c_text() && value.kind != Form::list && !type.parts[0].is_const);
      const std::size_t room =
          std::max(type.size, is_roomy && type.size == 0 ? (type.is_c_text() ? 256 : spare) + 4 * count : 0);
      std::string lengths =
          room > count || count == 0 ? fmt::format("[{}]", std::max<std::size_t>(room, 1)) : "[]";
      const Type* part = type.parts.data();
      for (; part->kind == Shape::array; part = part->parts.data())
        lengths +=
            fmt::format("[{}]", part->size > 0 || value.items.empty()
                                    ? std::max<std::size_t>(part->size, 1)
                                    : std::max(value.items[0].items.size(), value.items[0].text.size()));
      left = beside((part->kind == Shape::pointer && part->parts[0].is_const ? "const " : "") + part->name,
                    name) +
             lengths;
    }
    const bool is_unset =
        value.kind == Form::unset || (is_array && value.kind == Form::list && value.items.empty());
    // A test program must print the same on every machine.
    const std::string right = !is_unset                ? " = " + literal(value, made.type)
                              : !names_lists_          ? ""
                              : made.type.is_scalar()  ? " = -1"
                              : dialect_ == Dialect::c ? " = {0}"
                                                       : " = {}";
    step_.declarations.push_back(left + right + (dialect_ == Dialect::python ? "" : ";"));
    return made;
  }

  bool can_change(const Term& value, const Type& type) const {
    if (dialect_ == Dialect::python) return value.is_container();
    if (dialect_ == Dialect::java)
      return type.kind == Shape::array || (value.is_container() && type.kind != Shape::object);
    return value.kind != Form::none &&
           (type.kind == Shape::pointer
                ? !type.is_c_text() || !type.parts[0].is_const || value.kind != Form::text
                : type.is_reference && !type.is_const);
  }

  std::string argument(const Term& value, const Parameter& parameter, bool is_watched,
                       bool may_grow = false) {
    const Type& type = parameter.type;
    if (value.is_call()) return call_of(value, false);
    const bool is_variable = value.kind == Form::name;
    const Term held = is_variable && values_.contains(value.text) ? values_.at(value.text) : value;
    if (is_variable && held.kind == Form::name && held.text != value.text)
      return argument(held, parameter, is_watched);
    const bool needs_name = dialect_ == Dialect::python
                                ? (names_lists_ || is_variable) && held.is_container()
                                : can_change(held, type) ||
                                      (held.is_container() && type.kind != Shape::object) ||
                                      (is_variable && held.kind == Form::none);
    if (is_variable && !variables_.contains(value.text) && needs_name)
      variables_[value.text] = declare(own_name(value.text), held, type, may_grow);
    if (!needs_name && !(is_variable && variables_.contains(value.text)))
      return literal(held, type, dialect_ == Dialect::java);
    const Variable variable =
        is_variable ? variables_.at(value.text) : declare(fresh_name(parameter.name), held, type, may_grow);
    const auto depth = [](const Type& one) {
      return one.is_handle_cell() ? 2 : one.kind == Shape::pointer ? 1 : 0;
    };
    const int gap = depth(type) - depth(variable.type);
    const std::string passed = (gap > 0 ? "&" : gap < 0 ? "*" : "") + variable.name;
    if (is_watched && held.kind != Form::name && can_change(held, type))
      step_.arguments.push_back({&parameter, passed, variable.lengths});
    return passed;
  }

  std::string call_of(const Term& call, bool is_line) {
    const Function& function = function_of(call);
    const std::vector<std::size_t> places = arguments_of(function, call);
    std::vector<std::string> arguments;
    for (std::size_t place = 0; place < places.size(); ++place) {
      const Parameter& parameter = function.parameters[place];
      const bool is_given = places[place] < call.items.size();
      if (!is_given && parameter.is_optional) continue;
      arguments.push_back((arguments.size() < place ? parameter.name + "=" : "") +
                          argument(is_given ? call.items[places[place]] : Term{Form::unset}, parameter,
                                   is_line, parameter.name == function.array));
    }
    if (is_line) step_.passed = arguments;
    std::string callee = function.name;
    if (const auto self = variables_.find(call.receiver()); self != variables_.end()) {
      callee = self->second.name + (self->second.type.kind == Shape::pointer ? "->" : ".") + callee;
    } else if (function.makes_object()) {
      if (dialect_ == Dialect::java) callee.insert(0, "new ");
    } else if (!function.owner.empty() || !call.receiver().empty()) {
      callee = (call.receiver().empty() ? function.owner : call.receiver()) +
               (dialect_ == Dialect::cpp ? "::" : ".") + callee;
    }
    return call.kind == Form::call ? callee + "(" + text::join(arguments, ", ") + ")" : callee;
  }

  const Interface& interface_;
  Dialect dialect_;
  bool names_lists_;
  Step step_;
  std::set<std::string> taken_;
  std::set<std::string> declared_;
  /// The case's values, by name; and what has been declared.
  std::map<std::string, Term> values_;
  std::map<std::string, Variable> variables_;
};

}  // namespace

std::vector<Step> steps_of(const Interface& interface, const Script& script, bool names_lists) {
  Lister lister(interface, script, names_lists);
  std::vector<Step> steps;
  steps.reserve(script.size());
  for (const Term& line : script) steps.push_back(lister.step(line));
  return steps;
}

std::string with_results(const Interface& interface, const std::string& input, const std::string& output) {
  Script script = read_script(input);
  interface.fit(script);
  const std::vector<std::string> answers = text::split(output, '\n');
  const bool is_python = interface.dialect() == Dialect::python;
  std::string program;
  for (std::size_t call = 0;
       const Step& step :
       steps_of(interface, script, is_python && output.find(" leaves ") != std::string::npos)) {
    for (const std::string& line : step.declarations) program += line + "\n";
    if (step.function == nullptr) continue;
    const Record record = call < answers.size() ? read_record(answers[call++]) : Record{.absence = "skipped"};
    std::vector<std::string> shown;
    if (record.result && (step.target.empty() || record.result->kind != Form::name))
      shown.push_back(spelled(localised(*record.result, interface)));
    for (const Term& value : record.changed)
      shown.push_back(value.label + " = " + spelled(localised(value, interface)));
    if (!record.printed.empty()) shown.push_back("stdout: " + execute::in_quotes(record.printed));
    if (!record.raised.empty()) shown.push_back(record.raised[0]);
    if (!record.absence.empty()) shown.emplace_back("?");
    program += step.statement +
               (shown.empty() ? "" : (is_python ? "   # " : "   // ") + text::join(shown, "; ")) + "\n";
  }
  return program;
}

}  // namespace gabarito::authored::calls
