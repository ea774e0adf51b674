#include "harness/authored/calls/interface.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <set>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::calls {
namespace {

using description::CallSite;
using TypeKind = Type::Kind;

constexpr std::size_t most_parameters = 16;

Term call_at(const CallSite& site) {
  Term call{Term::Kind::call, site.receiver.empty() ? site.function : site.receiver + "." + site.function};
  for (const CallSite::Argument& argument : site.arguments) call.items.push_back({.label = argument.name});
  return call;
}

Misfit misfit(std::int64_t line, const std::string& cause, const Function& function,
              const std::string& name = "", const std::string& found = "") {
  return {static_cast<int>(line),
          {"calls." + cause,
           {{"function", function.name}, {"written", function.written}, {"name", name}, {"found", found}}}};
}

const Type* unsupported_part(const Type& type, bool is_c, int depth = 0) {
  // An object can be passed only by itself, by its address, or by the address of that.
  if (type.kind == TypeKind::object || type.is_handle() || type.is_handle_cell())
    return is_c && depth > 0 ? &type : nullptr;
  if (type.kind == TypeKind::other) return &type;
  for (const Type& part : type.parts) {
    if (const Type* found = unsupported_part(part, is_c, depth + 1)) return found;
  }
  return nullptr;
}

/// One that the description need not name, since the function is to fill it.
bool can_be_left_unset(const Type& type) {
  if (type.is_reference) return !type.is_const && type.kind != TypeKind::object;
  return type.kind == TypeKind::pointer && !type.parts[0].is_const && (type.size == 0 || type.is_c_text()) &&
         (type.parts[0].is_scalar() || type.parts[0].kind == TypeKind::record);
}

void hide(Type& type, const std::set<std::string>& abstract) {
  for (Type& part : type.parts) hide(part, abstract);
  if (type.kind == TypeKind::record && (abstract.contains(type.identity) || type.has(TypeKind::object)))
    type.kind = TypeKind::object;
}

bool is_within(const std::string& digits, const Type& type) {
  if (digits.find_first_of(".en") != std::string::npos) return false;
  if (type.size == 0) return true;
  const mpz_class value(digits, 10);
  const mpz_class past = mpz_class(1) << (type.size - (type.is_unsigned ? 0 : 1));
  return value < past && value >= (type.is_unsigned ? mpz_class(0) : mpz_class(-past));
}

class Fitter {
 public:
  explicit Fitter(const Interface& interface) : interface_(interface) {}

  void add(Term& line) {
    line_ = line.line;
    const Type* result = line.is_call() ? &call(line).result : nullptr;
    if (result == nullptr) fits(line, {});
    if (!line.label.empty()) variables_[line.label] = {result == nullptr ? &line : nullptr, result};
  }

 private:
  struct Variable {
    Term* value;
    const Type* result;
  };

  const Function& call(Term& term) {
    const auto self = variables_.find(term.receiver());
    const bool has_class = self != variables_.end() && self->second.result != nullptr;
    const Function* function =
        interface_.function_for(term, has_class ? self->second.result->class_name() : term.receiver());
    if (function == nullptr || (!function->is_called && !function->is_given))
      throw Misfit{line_, {"calls.not-in-exercise", {{"function", term.function()}}}};
    const bool needs_receiver =
        function->role == Function::Role::method || function->role == Function::Role::attribute;
    if (needs_receiver && self == variables_.end()) throw misfit(line_, "no-receiver", *function);
    const std::vector<std::size_t> places = arguments_of(*function, term);
    for (std::size_t index = 0; index < term.items.size(); ++index) {
      if (term.items[index].label.empty() && std::ranges::count(places, index) == 0)
        throw misfit(line_, "too-many", *function);
    }
    for (std::size_t place = 0; place < places.size(); ++place) {
      const auto& [name, type, is_optional] = function->parameters[place];
      if (places[place] == term.items.size()) {
        if (!is_optional && !can_be_left_unset(type)) throw misfit(line_, "no-argument", *function, name);
      } else if (Term& value = term.items[places[place]]; !fits(value, type)) {
        throw misfit(line_, "other-type", *function, name, spelled(value).substr(0, 60));
      }
    }
    return *function;
  }

  static bool is_passed_as(const Type& result, const Type& type) {
    if (result.kind == TypeKind::any || type.kind == TypeKind::any || type.class_name() == "void")
      return true;
    const auto is_object = [](const Type& one) {
      return one.kind == TypeKind::object || one.is_handle() || one.is_handle_cell();
    };
    return result.kind != TypeKind::none && is_object(result) == is_object(type);
  }

  bool all_fit(Term& term, const Type& type) {
    return (type.size == 0 || term.items.size() <= type.size) &&
           std::ranges::all_of(term.items, [&](Term& item) {
             return fits(item, type.parts.empty() ? Type() : type.parts[0]);
           });
  }

  bool fits_fields(Term& term, const Type& type) {
    if (!term.is_container() || term.items.size() != type.parts.size()) return false;
    term.kind = Term::Kind::tuple;
    return std::ranges::equal(term.items, type.parts,
                              [&](Term& item, const Type& part) { return fits(item, part); });
  }

  bool fits_pointer(Term& term, const Type& type) {
    if (term.kind == Term::Kind::none) return type.kind == TypeKind::pointer || !interface_.is_c();
    if (type.is_handle() || type.is_handle_cell()) return false;
    if (term.kind == Term::Kind::text && type.is_c_text())
      return type.size == 0 || term.text.size() <= type.size;
    const bool is_one_record =
        type.points_to(TypeKind::record) && !term.items.empty() && !term.items[0].is_container();
    if (type.kind == TypeKind::pointer &&
        (is_one_record || !term.is_container() || term.kind == Term::Kind::tuple))
      return type.parts[0].kind != TypeKind::pointer && fits(term, type.parts[0]);
    if (term.is_container()) term.kind = Term::Kind::list;
    return term.is_container() && all_fit(term, type);
  }

  bool fits(Term& term, const Type& type) {
    const bool is_python = interface_.dialect() == Dialect::python;
    if (term.is_call()) return is_passed_as(call(term).result, type) || is_python;
    if (term.kind == Term::Kind::name) {
      const auto found = variables_.find(term.text);
      if (found == variables_.end()) throw Misfit{line_, {"calls.no-variable", {{"name", term.text}}}};
      const Variable held = found->second;
      return is_python ||
             (held.value != nullptr ? held.value->kind == Term::Kind::name || fits(*held.value, type)
                                    : is_passed_as(*held.result, type));
    }
    if (is_python && term.text == "{" && term.kind == Term::Kind::list)
      term.kind = term.items.empty() ? Term::Kind::dict : Term::Kind::set;
    if (is_python || type.kind == TypeKind::any)
      return all_fit(term, {}) && (!is_python || term.kind != Term::Kind::unset);
    if (term.kind == Term::Kind::unset) return true;
    const bool is_number = term.kind == Term::Kind::number;
    const bool is_character = term.kind == Term::Kind::text && term.text.size() == 1;
    switch (type.kind) {
      case TypeKind::integer:
        return is_number ? is_within(term.text, type)
                         : interface_.is_c() && (is_character || term.kind == Term::Kind::truth);
      case TypeKind::real:
        return is_number;
      case TypeKind::boolean:
        return is_number || term.kind == Term::Kind::truth;
      case TypeKind::character:
        return is_character || (interface_.is_c() && is_number && is_within(term.text, {.size = 8}));
      case TypeKind::pointer:
      case TypeKind::array:
        return fits_pointer(term, type);
      case TypeKind::tuple:
      case TypeKind::record:
        return fits_fields(term, type);
      default:
        break;
    }
    if (term.kind == Term::Kind::none) return !interface_.is_c();
    if (type.kind == TypeKind::text) return term.kind == Term::Kind::text;
    if (type.kind == TypeKind::object) return !interface_.is_c() && fits_fields(term, type);
    if (type.kind != TypeKind::map) return term.is_container() && all_fit(term, type);
    return term.is_container() && all_fit(term, {.parts = {{.kind = TypeKind::tuple, .parts = type.parts}}});
  }

  const Interface& interface_;
  std::map<std::string, Variable> variables_;
  int line_ = 0;
};

}  // namespace

Interface::Interface(Dialect dialect, std::vector<Function> all, const description::Description& described,
                     std::string_view spec)
    : dialect_(dialect) {
  std::erase_if(all, [](const Function& function) { return !function.is_defined; });
  if (is_c() && std::ranges::count(all, "free", &Function::name) == 0) {
    const Type block{TypeKind::pointer, "void *", "", {{TypeKind::object, "void", "void"}}};
    all.push_back(
        {.name = "free", .result = {TypeKind::none}, .parameters = {{"block", block}}, .is_given = true});
  }
  const Interface whole(dialect, std::move(all));
  std::map<std::string, std::string> classes;
  for (const CallSite& site : described.calls()) {
    const Function* function = whole.function_for(
        call_at(site), classes.contains(site.receiver) ? classes.at(site.receiver) : site.receiver);
    if (function == nullptr || site.is_attribute != (function->role == Function::Role::attribute)) {
      std::set<std::string> names;
      for (const Function& one : whole.functions()) {
        if (one.role != Function::Role::type && !one.is_private && !one.written.empty())
          names.insert(one.name);
      }
      throw Misfit{
          static_cast<int>(site.place.line),
          {"calls.no-function",
           {{"function", site.function}, {"choices", text::join({names.begin(), names.end()}, ", ")}}}};
    }
    if (!site.target.empty()) classes[site.target] = function->result.class_name();
    use(site, *function, spec);
  }
  hide_abstract_records(described.calls());
  for (const CallSite& site : described.calls()) {
    const Function& function = *function_for(
        call_at(site), classes.contains(site.receiver) ? classes.at(site.receiver) : site.receiver);
    std::vector<Type> types{function.result};
    for (const Parameter& parameter : function.parameters) types.push_back(parameter.type);
    for (const Type& type : types) {
      if (const Type* part = unsupported_part(type, is_c()))
        throw misfit(site.place.line, "unsupported", function, part->name);
    }
    const Type& result = function.result;
    if (result.kind == TypeKind::pointer && !result.is_handle() && !result.is_c_text() &&
        function.array != "result" && site.target.empty())
      throw misfit(site.place.line, "needs-length", function);
  }
  if (std::ranges::none_of(functions_, [](const Function& one) { return one.is_called && !one.is_given; }))
    throw Misfit{1, {"calls.nothing-to-write"}};
}

void Interface::use(const CallSite& site, const Function& function, std::string_view spec) {
  const std::int64_t line = site.place.line;
  const std::vector<std::string> lines = text::split(spec, '\n');
  const std::string source =
      std::cmp_less_equal(line, lines.size()) ? lines[static_cast<std::size_t>(line - 1)] : "";
  for (const CallSite::Argument& argument : site.arguments) {
    // A name may also be there only to give a list its length.
    if (!argument.name.empty() && function.place_of(argument.name) == function.parameters.size() &&
        text::Pattern("\\b" + argument.name + "\\b").find_all(source).size() < 2)
      throw misfit(line, "no-parameter", function, argument.name);
  }
  if (function.parameters.size() > most_parameters) throw misfit(line, "too-many", function);
  auto used = std::ranges::find_if(functions_, [&](const Function& one) {
    return std::tie(one.name, one.owner, one.written) ==
           std::tie(function.name, function.owner, function.written);
  });
  if (used == functions_.end()) used = functions_.insert(used, function);
  used->is_called = used->is_called || !site.is_query;
  if (site.array.empty()) return;
  const auto type_of = [&](const std::string& name) -> const Type& {
    if (name != "result" && function.place_of(name) == function.parameters.size())
      throw misfit(line, "no-parameter", function, name);
    return name == "result" ? function.result : function.parameters[function.place_of(name)].type;
  };
  const Type& length = type_of(site.length);
  if (!is_c() || type_of(site.array).kind != TypeKind::pointer ||
      (length.kind != TypeKind::integer && !length.points_to(TypeKind::integer)))
    throw misfit(line, "bad-gives", function);
  std::tie(used->array, used->length) = std::pair(site.array, site.length);
}

/// A struct is the student's to lay out if the calls make one and then work on it.
void Interface::hide_abstract_records(const std::vector<CallSite>& sites) {
  std::set<std::string> made;
  std::set<std::string> abstract;
  for (const CallSite& site : sites) {
    const Function& function = *function_for(call_at(site), site.receiver);
    const Type& result = function.result;
    if (function.makes_object() || (result.kind == TypeKind::pointer && function.array != "result"))
      abstract.insert(result.class_name());
    if (!site.target.empty()) made.insert(result.class_name());
    const std::vector<std::size_t> places = arguments_of(function, call_at(site));
    for (std::size_t place = 0; place < places.size(); ++place) {
      const Type& type = function.parameters[place].type;
      const bool may_change =
          type.kind == TypeKind::pointer ? !type.parts[0].is_const : type.is_reference && !type.is_const;
      if (may_change && made.contains(type.class_name()) && places[place] < site.arguments.size() &&
          !site.arguments[places[place]].variable.empty())
        abstract.insert(type.class_name());
    }
  }
  for (Function& function : functions_) {
    hide(function.result, abstract);
    for (Parameter& parameter : function.parameters) hide(parameter.type, abstract);
  }
}

const Function* Interface::named(std::string_view name) const {
  const auto found = std::ranges::find(functions_, name, &Function::name);
  return found == functions_.end() ? nullptr : &*found;
}

const Function* Interface::function_for(const Term& call, const std::string& owner) const {
  const auto fit_of = [&](const Function& function) {
    const auto count = std::ssize(function.parameters);
    const auto given = std::ranges::count_if(call.items, [&](const Term& item) {
      return item.label.empty() || function.place_of(item.label) < function.parameters.size();
    });
    return std::tuple(function.name == call.function(), function.owner == owner, given <= count,
                      2 * given - count);
  };
  const auto best = std::ranges::max_element(functions_, {}, fit_of);
  return best != functions_.end() && best->name == call.function() ? &*best : nullptr;
}

void Interface::fit(Script& script) const {
  Fitter fitter(*this);
  for (Term& line : script) fitter.add(line);
}

std::string Interface::from_typed(std::string_view typed) const {
  Script script = read_script(typed);
  fit(script);
  return spelled(script);
}

std::string Interface::as_described(const std::string& text,
                                    const description::Description& described) const {
  std::map<std::string, Term> values;
  Script script;
  for (const Term& line : read_script(text)) {
    if (!line.is_call() && line.kind != Term::Kind::none) {
      values[line.label] = line;
      continue;
    }
    Term& call = script.emplace_back(line);
    const auto site = std::ranges::find_if(described.calls(), [&](const CallSite& one) {
      return !one.is_query && one.function == line.function();
    });
    if (site == described.calls().end()) continue;
    const Function& function = *function_for(line, "");
    const std::vector<std::size_t> given = arguments_of(function, line);
    const std::vector<std::size_t> wanted = arguments_of(function, call_at(*site));
    call.items = call_at(*site).items;
    for (std::size_t place = 0; place < given.size(); ++place) {
      if (given[place] == line.items.size() || wanted[place] == call.items.size()) continue;
      const Term& item = line.items[given[place]];
      Term& own = call.items[wanted[place]];
      own = item.kind == Term::Kind::name && values.contains(item.text) ? values.at(item.text) : item;
      own.label = site->arguments[wanted[place]].name;
    }
  }
  return spelled(script);
}

void Interface::fit_cases(const description::Description& described) const {
  constexpr std::size_t cases = 60;
  for (std::size_t index = 0; index < cases; ++index) {
    Script script;
    try {
      script = read_script(described.generate(0, index).text);
      fit(script);
    } catch (const Misfit& wrong) {
      const auto line = std::ranges::find(script, wrong.line, &Term::line);
      const auto site = std::ranges::find(described.calls(), line == script.end() ? "" : line->function(),
                                          &CallSite::function);
      throw Misfit{site == described.calls().end() ? 1 : static_cast<int>(site->place.line), wrong.what};
    }
  }
}

std::vector<std::size_t> arguments_of(const Function& function, const Term& call) {
  std::vector<std::size_t> places;
  auto next = call.items.begin();
  for (const Parameter& parameter : function.parameters) {
    auto found = parameter.name.empty() ? call.items.end()
                                        : std::ranges::find(call.items, parameter.name, &Term::label);
    if (found == call.items.end()) {
      found = std::find_if(next, call.items.end(), [](const Term& item) { return item.label.empty(); });
      next = found == call.items.end() ? found : found + 1;
    }
    places.push_back(static_cast<std::size_t>(found - call.items.begin()));
  }
  return places;
}

}  // namespace gabarito::authored::calls
