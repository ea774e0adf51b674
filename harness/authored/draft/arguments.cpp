#include "harness/authored/draft/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include <utility>
#include "harness/text/pattern.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::drafting {
namespace {

using calls::Parameter;
using calls::Term;
using calls::Type;
using Terms = std::vector<Term>;

Terms members_of(const Terms& seen, std::optional<std::size_t> place = std::nullopt) {
  Terms members;
  for (const Term& whole : seen) {
    for (std::size_t index = 0; index < whole.items.size(); ++index) {
      if (index == place.value_or(index)) members.push_back(whole.items[index]);
    }
  }
  return members;
}

double amount_of(const Term& term) { return std::strtod(term.text.c_str(), nullptr); }

template <class Measure>
std::string span_of(const Terms& seen, Measure measure) {
  const auto [least, most] = std::ranges::minmax(seen, {}, measure);
  return fmt::format("{}..{}", measure(least), measure(most));
}

/// What the examples show of a type that the source does not declare.
Type type_seen(const Terms& seen) {
  using enum Type::Kind;
  const auto has = [&](Term::Kind kind) { return std::ranges::count(seen, kind, &Term::kind) > 0; };
  const auto is_like_first = [&](const Term& one) {
    return one.kind == Term::Kind::tuple && one.items.size() == seen[0].items.size() &&
           !std::ranges::all_of(one.items, &Term::is_container);
  };
  if (has(Term::Kind::dict)) return {map};
  if (has(Term::Kind::set) || seen[0].text == "{") return {set};
  if (seen.size() > 1 && seen[0].items.size() > 1 && std::ranges::all_of(seen, is_like_first))
    return {.kind = tuple, .parts = std::vector<Type>(seen[0].items.size())};
  if (std::ranges::any_of(seen, &Term::is_container)) return {list, has(Term::Kind::list) ? "" : "tuple"};
  const auto has_point = [](const Term& one) { return one.text.find('.') != std::string::npos; };
  return {has(Term::Kind::text)                  ? text
          : has(Term::Kind::truth)               ? boolean
          : std::ranges::any_of(seen, has_point) ? real
                                                 : integer};
}

std::string text_like(const Terms& seen) {
  constexpr std::size_t few = 8;
  std::set<std::string> different;
  std::string all;
  for (const Term& one : seen) {
    different.insert(quoted_text(one.text));
    all += one.text;
  }
  if (different.size() > 1 && different.size() <= few && 2 * different.size() <= seen.size())
    return text::join({different.begin(), different.end()}, " | ");
  const std::string lengths = span_of(seen, [](const Term& one) { return one.text.size(); });
  if (text::Pattern(R"(\A[a-z]*\z)").is_in(all)) return "word " + lengths;
  for (const std::string kind : {"[0-9]", "[A-Za-z]"}) {
    if (text::Pattern("\\A" + kind + "*\\z").is_in(all))
      return "/" + kind + "{" + text::replace_all(lengths, "..", ",") + "}/";
  }
  return "line " + lengths;
}

std::string number_like(const Type& type, Terms seen, const std::string& usual) {
  std::erase_if(seen, [](const Term& one) { return one.kind != Term::Kind::number; });
  const bool is_real = type.kind == Type::Kind::real;
  if (seen.empty()) return is_real ? "real 0.00..100.00" : "int " + usual;
  const auto [least, most] = std::ranges::minmax(seen, {}, amount_of);
  return is_real ? fmt::format("real {:.2f}..{:.2f}", amount_of(least), amount_of(most))
                 : "int " + least.text + ".." + most.text;
}

/// A value as it follows a name: any lengths, then what comes after the colon.
struct Written {
  std::string lengths;
  std::string value;
};

/// `sizes` are the parameters that give its lengths, from the outside in.
Written described(Type type, const Terms& seen, std::vector<std::string> sizes, const std::string& usual) {
  using enum Type::Kind;
  if (!seen.empty() && (type.kind == any || (type.name.empty() && type.kind != text))) type = type_seen(seen);
  if (type.kind == boolean) return {"", "bool"};
  if (type.kind == character) return {"", "/[a-z]/"};
  if (type.kind == text || type.is_c_text()) {
    const std::size_t longest = type.size > 1 ? std::min<std::size_t>(type.size - 1, 8) : 8;
    return {"", seen.empty() ? fmt::format("word 1..{}", longest) : text_like(seen)};
  }
  if (type.kind == tuple || type.kind == record || (type.kind == object && !type.parts.empty())) {
    std::vector<std::string> fields;
    for (const Type& part : type.parts) {
      const auto [lengths, value] = described(part, members_of(seen, fields.size()), {}, "0..99");
      fields.push_back(lengths.empty() ? value
                                       : fmt::format("part{}{}: {}", fields.size() + 1, lengths, value));
    }
    return {"", "(" + text::join(fields, ", ") + ")"};
  }
  if (type.kind < pointer || type.kind > map) return {"", number_like(type, seen, usual)};
  std::string length = !sizes.empty()  ? sizes.front()
                       : type.size > 0 ? std::to_string(type.size)
                       : seen.empty()  ? "1..9"
                                       : span_of(seen, [](const Term& one) { return one.items.size(); });
  if (sizes.size() > 1) sizes.erase(sizes.begin());
  Type member = type.parts.empty() ? Type() : type.parts[0];
  if (type.kind == map) member = {.kind = tuple, .name = "pair", .parts = type.parts};
  if (type.kind == map) member.parts.resize(2);
  const Terms members = members_of(seen);
  Written inner = described(member, members, sizes, member.is_unsigned ? "0..99" : "-99..99");
  const auto is_in_order = [](const Term& one) { return std::ranges::is_sorted(one.items, {}, amount_of); };
  if (type.kind != set && members.size() > 2 * seen.size() && inner.lengths.empty() &&
      members[0].kind == Term::Kind::number && std::ranges::all_of(seen, is_in_order))
    inner.value += " sorted";
  if (inner.lengths.empty() && (type.kind != list ? type.kind >= set : type.name == "tuple"))
    inner.value += type.kind == set ? " as set" : type.kind == map ? " as dict" : " as tuple";
  return {"[" + length + "]" + inner.lengths, inner.value};
}

bool is_whole(const Type& type) {
  return type.kind == Type::Kind::integer || type.points_to(Type::Kind::integer);
}

class CallDrafter {
 public:
  CallDrafter(const calls::Function& function, const Evidence& known) : function_(function), known_(known) {
    const text::Pattern heading(R"((?s)\b)" + function.name + R"(\s*\([^;{}]*\{(.*?)(?:\n\}|\z))");
    for (const text::Match& match : heading.find_all(known.source)) body_ += match.groups[0];
  }

  DraftLine line() {
    find_sizes();
    std::vector<std::string> arguments;
    std::vector<std::string> guessed;
    bool has_matrix = false;
    std::vector<const Parameter*> ordered;
    ordered.reserve(function_.parameters.size());
    for (const Parameter& parameter : function_.parameters) ordered.push_back(&parameter);
    std::ranges::stable_partition(ordered,
                                  [&](const Parameter* one) { return is_passed_on(*one) || is_size(*one); });
    for (const Parameter* parameter : ordered) {
      const Terms seen = seen_for(*parameter);
      if (is_passed_on(*parameter)) {
        const bool is_in_place = arguments.empty() && parameter == function_.parameters.data();
        arguments.push_back((is_in_place ? "" : parameter->name + ": ") +
                            known_.variables.at(parameter->type.class_name()));
      } else if (is_only_filled(*parameter)) {
        line_.guesses.push_back({"draft.only-filled", {{"name", parameter->name}}});
        filled_ = parameter->name;
      } else if (!parameter->is_optional || !seen.empty()) {
        auto [lengths, value] = value_for(*parameter, seen);
        if (lengths == "[1..9][1..9]") {
          if (!std::exchange(has_matrix, true)) arguments.emplace_back("rows: int 1..6, columns: int 1..6");
          lengths = "[rows][columns]";
        }
        arguments.push_back(fmt::format("{}{}: {}", parameter->name, lengths, value));
        guessed.push_back(parameter->name);
      }
    }
    if (!guessed.empty())
      line_.guesses.push_back({"draft.call-bounds", {{"names", text::join(guessed, ", ")}}});
    line_.text = "(" + text::join(arguments, ", ") + ")" + gives();
    return line_;
  }

 private:
  bool is_passed_on(const Parameter& parameter) const {
    return known_.variables.contains(parameter.type.class_name());
  }
  bool is_size(const Parameter& parameter) const { return std::ranges::count(sizes_, parameter.name) > 0; }

  bool is_array(const Parameter& parameter) const {
    if (parameter.type.kind != Type::Kind::pointer || parameter.type.is_c_text() || is_passed_on(parameter))
      return false;
    const std::string& name = parameter.name;
    return text::Pattern("\\b" + name + R"(\s*\[)").is_in(function_.written + body_) ||
           text::Pattern("[^*]\\b" + name + R"(\s*\+)").is_in(body_) ||
           !text::Pattern(R"(\*\s*)" + name + "\\b|\\b" + name + R"(\s*->)").is_in(body_);
  }

  /// Its first use stores in it.
  bool is_only_filled(const Parameter& parameter) const {
    const Type& type = parameter.type;
    if (type.is_reference ? !type.is_scalar() : type.kind != Type::Kind::pointer || is_array(parameter))
      return false;
    const std::vector<text::Match> uses =
        text::Pattern("\\b" + parameter.name + R"(\b(\s*=[^=])?)").find_all(body_);
    return !type.is_c_text() && !uses.empty() && !uses[0].groups[0].empty();
  }

  void find_sizes() {
    static const text::Pattern size(
        R"((?i)\A(?:[nmlc]\d?|n_?[a-z]|.*(?:tam|size|len|qt|quant|count|num_|lin|col|row|dim).*)\z)");
    if (std::ranges::none_of(function_.parameters, [&](const Parameter& one) { return is_array(one); }))
      return;
    for (const bool goes_by_name : {true, false}) {
      for (const Parameter& one : function_.parameters) {
        if (is_whole(one.type) && !is_array(one) && !is_only_filled(one) &&
            (goes_by_name ? size.is_in(one.name) : sizes_.empty()))
          sizes_.push_back(one.name);
      }
    }
  }

  Terms seen_for(const Parameter& parameter) const {
    return known_.values.contains(parameter.name) ? known_.values.at(parameter.name) : Terms();
  }

  Written value_for(const Parameter& parameter, const Terms& seen) {
    static const text::Pattern capacity(R"((?i)\A(?:cap|max|tam|size|lim))");
    const bool is_single =
        parameter.type.kind == Type::Kind::pointer && !parameter.type.is_c_text() && !is_array(parameter);
    std::vector<std::string> sizes;
    if (is_array(parameter) && !sizes_.empty()) {
      const bool is_matrix = parameter.type.parts[0].kind == Type::Kind::pointer ||
                             parameter.type.parts[0].kind == Type::Kind::array;
      sizes = is_matrix ? sizes_ : std::vector{sizes_[std::min(arrays_++, sizes_.size() - 1)]};
    }
    std::size_t most = 9;
    for (const Parameter& other : function_.parameters) {
      if (other.type.points_to(Type::Kind::array) && other.type.parts[0].size > 0)
        most = std::min(most, other.type.parts[0].size);
    }
    const std::string usual = is_size(parameter)               ? fmt::format("1..{}", most)
                              : capacity.is_in(parameter.name) ? "1..6"
                              : is_position(parameter) ? sizes_.empty() ? "0..9" : "0.." + sizes_[0] + "-1"
                              : parameter.name == "n"  ? "0..12"
                                                       : "0..99";
    return described(is_single ? parameter.type.parts[0] : parameter.type, seen, sizes, usual);
  }

  std::string gives() {
    const Type& result = function_.result;
    if (result.kind != Type::Kind::pointer || result.is_c_text() ||
        known_.variables.contains(result.class_name()))
      return "";
    const auto whole = std::ranges::find_if(
        function_.parameters, [&](const Parameter& one) { return is_whole(one.type) && !is_array(one); });
    const std::string length = !filled_.empty()                      ? filled_
                               : !sizes_.empty()                     ? sizes_[0]
                               : whole != function_.parameters.end() ? whole->name
                                                                     : "";
    if (length.empty()) return "";
    line_.guesses.push_back({"draft.length", {{"name", length}, {"value", "result"}}});
    return " gives result[" + length + "]";
  }

  const calls::Function& function_;
  const Evidence& known_;
  /// In C and C++.
  std::string body_;
  std::vector<std::string> sizes_;
  std::size_t arrays_ = 0;
  std::string filled_;
  DraftLine line_{""};
};

}  // namespace

bool is_position(const Parameter& parameter) {
  static const text::Pattern position(R"((?i)\A(?:i|j|idx|ind|index|indice|pos\w*)\z)");
  return position.is_in(text::plain(parameter.name));
}

DraftLine arguments_for(const calls::Function& function, const Evidence& known) {
  return CallDrafter(function, known).line();
}

}  // namespace gabarito::authored::drafting
