#include "harness/authored/draft/sequences.hpp"

#include <algorithm>
#include <set>

#include "harness/authored/calls/interface.hpp"
#include "harness/authored/draft/arguments.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace drafting {
namespace {

using calls::Function;
using Functions = std::vector<const Function*>;

bool is_named(const Function& function, const std::string& words) {
  return text::Pattern("(?i)" + words).is_in(text::plain(function.name));
}

/// The struct or class that it works on, if any.
std::string subject_of(const Function& function, const Evidence& known) {
  if (function.role == Function::Role::method || function.role == Function::Role::attribute)
    return function.owner;
  const auto found = std::ranges::find_if(function.parameters, [&](const calls::Parameter& one) {
    return known.variables.contains(one.type.class_name());
  });
  return found == function.parameters.end() ? "" : found->type.class_name();
}

class SequenceDrafter {
 public:
  SequenceDrafter(const std::vector<Function>& all, Evidence known) : all_(all), known_(std::move(known)) {
    // A header says which functions are public, and so do examples.
    const auto is_declared = [&](const Function& function) {
      return std::ranges::any_of(all, [&](const Function& one) {
        return one.is_given && !one.is_defined && one.name == function.name;
      });
    };
    const bool has_header =
        std::ranges::any_of(all, [&](const Function& one) { return !one.is_given && is_declared(one); });
    for (const Function& function : all) {
      const bool is_shown =
          has_header ? is_declared(function) : known_.called.empty() || known_.called.contains(function.name);
      const auto is_twin = [&](const Function* one) {
        return one->name == function.name && one->owner == function.owner;
      };
      if (function.is_defined && !function.is_private && function.role != Function::Role::type &&
          !is_named(function, R"(\A(?:main\z|operator\W|__(?:eq|hash|repr|iter|next)__))") &&
          (is_shown || function.is_given) && std::ranges::none_of(left_, is_twin))
        left_.push_back(&function);
    }
    is_choice_guessed_ = !has_header && known_.called.empty();
    find_objects();
    std::erase_if(left_, [&](const Function* one) {
      const bool makes = known_.variables.contains(one->result.class_name());
      return one->makes_object() ? !makes : one->is_given && !makes && subject_of(*one, known_).empty();
    });
  }

  Draft draft() {
    if (std::ranges::all_of(left_, &Function::is_given)) return {};
    const bool has_several = left_.size() > 1;
    Draft whole;
    Draft end;
    for (const auto& [type, variable] : known_.variables) {
      add_start(type, variable, whole);
      if (const Function* ender = take(type, "libera|free|destr|desaloc|dispose|dealloc|final"))
        end.push_back(call(*ender));
    }
    std::vector<Draft> branches;
    for (const Function* function : left_) {
      if (!function->makes_object() && !(function->is_given && subject_of(*function, known_).empty()))
        branches.push_back(branch(*function));
    }
    Draft choice;
    for (const Draft& one : branches) {
      if (branches.size() > 1) choice.push_back({choice.empty() ? "either" : "or"});
      if (branches.size() > 1) append_block(choice, one);
    }
    if (branches.size() == 1) choice = branches[0];
    if (known_.variables.empty() || choice.empty()) {
      whole.insert(whole.end(), choice.begin(), choice.end());
    } else {
      whole.push_back({"repeat 0..60", {{"draft.any-order"}}});
      append_block(whole, choice);
    }
    whole.insert(whole.end(), end.begin(), end.end());
    if (is_choice_guessed_ && has_several)
      whole.front().guesses.insert(whole.front().guesses.begin(), {"draft.all-called"});
    return whole;
  }

 private:
  /// A class with methods, and a struct that is hidden, that a function makes, or that several functions
  /// change.
  void find_objects() {
    std::map<std::string, std::string> names;
    std::map<std::string, int> weights;
    for (const Function* function : left_) {
      if (function->role == Function::Role::method) weights[function->owner] += 3;
      if (function->result.kind == calls::Type::Kind::pointer) weights[function->result.class_name()] += 1;
      for (const auto& [name, type, is_optional] : function->parameters) {
        const bool is_abstract = type.is_handle() || type.is_handle_cell() ||
                                 (type.kind == calls::Type::Kind::object &&
                                  (type.parts.empty() || type.parts[0].kind == calls::Type::Kind::object));
        const bool is_single =
            !text::Pattern("\\b" + name + R"(\s*\[)").is_in(function->written + known_.source);
        weights[type.class_name()] +=
            is_abstract                                                                   ? 3
            : is_single && (type.kind == calls::Type::Kind::pointer || type.is_reference) ? 1
                                                                                          : 0;
        names.try_emplace(type.class_name(), name);
      }
    }
    std::set<std::string> taken{""};
    for (const auto& [type, weight] : weights) {
      if (type.empty() || type == "void" || weight < 3) continue;
      std::string name = names.contains(type) && !names.at(type).empty()
                             ? names.at(type)
                             : text::lower_case(text::plain(type).substr(0, 1));
      while (!taken.insert(name).second) name += "2";
      known_.variables[type] = name;
    }
  }

  template <class Test>
  const Function* take_if(Test test) {
    const auto found = std::ranges::find_if(left_, test);
    if (found == left_.end()) return nullptr;
    const Function* function = *found;
    left_.erase(found);
    return function;
  }

  /// One that returns nothing and is so named.
  const Function* take(const std::string& type, const std::string& words) {
    return take_if([&](const Function* one) {
      return subject_of(*one, known_) == type && one->role == Function::Role::function &&
             one->result.kind == calls::Type::Kind::none && is_named(*one, words);
    });
  }

  DraftLine call(const Function& function, const std::string& target = "") const {
    DraftLine line =
        function.role == Function::Role::attribute ? DraftLine{""} : arguments_for(function, known_);
    const bool has_receiver =
        function.role == Function::Role::method || function.role == Function::Role::attribute;
    line.text.insert(0, (target.empty() ? "" : target + " = ") +
                            (has_receiver ? known_.variables.at(function.owner) + "." : "") + function.name);
    return line;
  }

  void add_start(const std::string& type, const std::string& variable, Draft& whole) {
    const Function* maker = take_if([&](const Function* one) {
      return one->result.class_name() == type && subject_of(*one, known_) != type;
    });
    if (maker != nullptr) return whole.push_back(call(*maker, variable));
    const Function* starter = take(type, "ini|cria|create|nov[ao]|new|vazia|make");
    const auto plain = std::ranges::find_if(all_, [&](const Function& one) {
      return one.role == Function::Role::type && one.result.class_name() == type;
    });
    const auto uses_as_node = [&](const Function* one) {
      return (one->result.kind == calls::Type::Kind::pointer && one->result.class_name() == type) ||
             std::ranges::any_of(one->parameters, [&](const calls::Parameter& parameter) {
               return parameter.type.is_handle_cell();
             });
    };
    const bool starts_null =
        plain == all_.end() ||
        (starter == nullptr ? std::ranges::any_of(left_, uses_as_node) : uses_as_node(starter));
    whole.push_back({variable + " = " + (starts_null ? "null" : plain->name + "()")});
    if (starter != nullptr) whole.push_back(call(*starter));
  }

  /// A call that only asks, as a condition writes it; empty if none is so named.
  std::string query(const std::string& type, const std::string& words) const {
    const auto found = std::ranges::find_if(left_, [&](const Function* one) {
      return subject_of(*one, known_) == type && one->result.kind != calls::Type::Kind::none &&
             is_named(*one, words) &&
             one->parameters.size() == (one->role == Function::Role::function ? 1U : 0U);
    });
    return found == left_.end() ? "" : call(**found).text;
  }

  Draft branch(const Function& function) const {
    const std::string type = subject_of(function, known_);
    const bool is_root =
        !type.empty() && function.result.class_name() == type && function.role == Function::Role::function &&
        !is_named(function, "busca|procur|acha|find|search|get|min|max|maior|menor|suc|pred");
    const DraftLine line = call(function, is_root ? known_.variables.at(type) : "");
    if (type.empty()) return {line};
    const std::string size = query(type, "tam|size|len|qt|quant|count|compr");
    const std::string empty = query(type, "vazi|empty");
    const std::string full = query(type, "chei|full");
    const auto place = std::ranges::find_if(function.parameters, is_position);
    if (place != function.parameters.end() && !size.empty())
      return {line, {"where " + place->name + " < " + size, {{"draft.in-range", {{"name", place->name}}}}}};
    const bool takes_values = line.text.find(':') != std::string::npos;
    if (!takes_values && (!size.empty() || !empty.empty()) &&
        is_named(function,
                 "desem|desen|pop|top|peek|deq|front|frente|prim|first|last|ultim|remov|retir|extra|poll|min|"
                 "max|maior|menor"))
      return {{"where " + (size.empty() ? "not " + empty : size + " > 0"),
               {{"draft.not-empty", {{"name", function.name}}}}},
              line};
    if (takes_values && !full.empty() && function.result.kind == calls::Type::Kind::none &&
        is_named(function, "emp|enf|push|enq|ins|ad"))
      return {{"where not " + full, {{"draft.not-full", {{"name", function.name}}}}}, line};
    return {line};
  }

  const std::vector<Function>& all_;
  Evidence known_;
  /// Those that have no line yet.
  Functions left_;
  bool is_choice_guessed_ = false;
};

}  // namespace
}  // namespace drafting

Draft draft_from_signatures(const std::vector<calls::Function>& all, const std::string& source,
                            const std::vector<calls::Script>& examples) {
  drafting::Evidence known{source};
  for (const calls::Script& script : examples) {
    std::map<std::string, calls::Term> values;
    for (const calls::Term& line : script) {
      const auto function = std::ranges::find_if(
          all, [&](const calls::Function& one) { return one.is_defined && one.name == line.function(); });
      if (!line.is_call()) values[line.label] = line;
      if (!line.is_call() || function == all.end()) continue;
      known.called.insert(function->name);
      for (std::size_t parameter = 0; const std::size_t place : calls::arguments_of(*function, line)) {
        const std::string& name = function->parameters[parameter++].name;
        if (place == line.items.size()) continue;
        const calls::Term& item = line.items[place];
        const calls::Term& value =
            item.kind == calls::Term::Kind::name && values.contains(item.text) ? values.at(item.text) : item;
        if (value.kind < calls::Term::Kind::name && value.kind > calls::Term::Kind::unset)
          known.values[name].push_back(value);
      }
    }
  }
  return drafting::SequenceDrafter(all, std::move(known)).draft();
}

}  // namespace gabarito::authored
