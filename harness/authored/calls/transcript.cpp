#include "harness/authored/calls/transcript.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "harness/execute/streams.hpp"
#include "harness/exercise/required.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::calls {
namespace {

using ValueKind = Term::Kind;

double number_in(const Term& term) {
  double number = term.text == "True" ? 1 : 0;
  std::from_chars(term.text.data(), term.text.data() + term.text.size(), number);
  return number;
}

bool is_whole(const Term& term) {
  return term.kind == ValueKind::truth || term.text.find_first_of(".en") == std::string::npos;
}

class Comparer {
 public:
  Comparer(const Interface& interface, const Leeway& leeway, std::string_view input)
      : interface_(interface), leeway_(leeway), input_(input) {}

  std::optional<Departure> departure(const Record& due, const Record& own) {
    const Function* function = interface_.named(due.function);
    const auto is_float = [](const Parameter& one) { return one.type.has(Type::Kind::real, 32); };
    is_float_ = function != nullptr && (function->result.has(Type::Kind::real, 32) ||
                                        std::ranges::any_of(function->parameters, is_float));
    Departure found{.function = due.function};
    if (std::optional<Message> remark = difference(due, own)) {
      found.remark = std::move(*remark);
      return found;
    }
    if (exact_form(due.printed) == exact_form(own.printed)) return std::nullopt;
    found.remark = {due.printed.empty() ? "remark.prints-nothing" : "remark.prints",
                    sides({ValueKind::text, due.printed}, {ValueKind::text, own.printed})};
    if (leeway_.printing != nullptr && !leeway_.printing->contains(due.function))
      found.kind = Departure::Kind::stray;
    static const text::Pattern blanks(R"(\s+)");
    const auto words = [](const std::string& printed) {
      return blanks.replace_all(std::string(text::trim(printed)), " ");
    };
    if (words(due.printed) == words(own.printed)) found.kind = Departure::Kind::spacing;
    return found;
  }

 private:
  /// A sum of large numbers has their error, however small it is itself.
  double largest_real() const {
    static const text::Pattern real(R"((\d+\.\d+))");
    double largest = 0;
    for (const text::Match& match : real.find_all(input_))
      largest = std::max(largest, number_in({ValueKind::number, match.groups[0]}));
    return largest;
  }

  bool are_close(const Term& due, const Term& own) const {
    constexpr double exact_doubles = 9e15;
    const double wanted = number_in(due);
    const double gap = std::abs(wanted - number_in(own));
    if (is_whole(due)) return std::abs(wanted) < exact_doubles && gap <= (is_whole(own) ? 0 : 1e-9);
    const auto& [absolute, relative] = leeway_.tolerance;
    if (absolute || relative)
      return gap <= absolute.value_or(0) * (1 + 1e-9) || gap <= relative.value_or(0) * std::abs(wanted);
    const double share = is_float_ ? 1e-4 : 1e-7;
    return std::isfinite(gap) && (gap <= share * std::max(1.0, std::abs(wanted)) ||
                                  (is_float_ && gap <= share / 10 * largest_real()));
  }

  bool agree(const Term& due, const Term& own) const {
    const auto is_number = [](const Term& term) {
      return term.kind == ValueKind::number || term.kind == ValueKind::truth;
    };
    if (due.kind == ValueKind::unset) return true;
    if (is_number(due) && is_number(own)) return due.text == own.text || are_close(due, own);
    if (due.kind != own.kind || due.text != own.text) return false;
    const auto items = [&](const Term& term) {
      std::vector<Term> all = term.items;
      if (due.kind == ValueKind::set || due.kind == ValueKind::dict)
        std::ranges::sort(all, {}, [](const Term& item) {
          const Term& key = item.kind == ValueKind::tuple && !item.items.empty() ? item.items[0] : item;
          return std::tuple(key.kind == ValueKind::text ? 0 : number_in(key), spelled(item));
        });
      return all;
    };
    return std::ranges::equal(items(due), items(own),
                              [&](const Term& one, const Term& other) { return agree(one, other); });
  }

  std::map<std::string, std::string> sides(const Term& due, const Term& own) const {
    constexpr std::size_t longest = 160;
    return {{"expected", text::clip(spelled(localised(due, interface_)), longest)},
            {"actual", text::clip(spelled(localised(own, interface_)), longest)},
            {"name", due.label}};
  }

  std::optional<Message> difference(const Record& due, const Record& own) const {
    if (!own.absence.empty()) return Message{"remark." + own.absence};
    const Term none{};
    if (due.raised.empty() != own.raised.empty() ||
        (!due.raised.empty() && std::ranges::count(own.raised, due.raised[0]) == 0)) {
      const auto side = [&](const Record& record) {
        return record.raised.empty() ? record.result.value_or(none) : Term{ValueKind::name, record.raised[0]};
      };
      const char* key = own.raised.empty()    ? "remark.raises-nothing"
                        : !due.raised.empty() ? "remark.raises-other"
                        : due.result          ? "remark.raises-for-result"
                                              : "remark.raises";
      return Message{key, sides(side(due), side(own))};
    }
    if (!agree(due.result.value_or(none), own.result.value_or(none)))
      return Message{"remark.result", sides(due.result.value_or(none), own.result.value_or(none))};
    for (const Term& value : due.changed) {
      const auto other = std::ranges::find(own.changed, value.label, &Term::label);
      if (other == own.changed.end() || (other->kind == ValueKind::unset && value.kind != ValueKind::unset))
        return Message{"remark.unchanged", sides(value, none)};
      if (!agree(value, *other)) return Message{"remark.leaves", sides(value, *other)};
    }
    for (const Term& value : own.changed) {
      if (std::ranges::count(due.changed, value.label, &Term::label) == 0)
        return Message{"remark.changed", sides(value, value)};
    }
    return std::nullopt;
  }

  const Interface& interface_;
  const Leeway& leeway_;
  std::string_view input_;
  bool is_float_ = false;
};

}  // namespace

Term localised(Term term, const Interface& interface) {
  for (Term& item : term.items) item = localised(std::move(item), interface);
  const bool is_python = interface.dialect() == Dialect::python;
  if (term.kind == ValueKind::set || term.kind == ValueKind::dict) {
    std::vector<std::string> items;
    for (const Term& item : term.items) {
      const bool is_pair = term.kind == ValueKind::dict && item.items.size() == 2;
      items.push_back(is_pair ? spelled(item.items[0]) + ": " + spelled(item.items[1]) : spelled(item));
    }
    const bool is_ambiguous = is_python && items.empty() && term.kind == ValueKind::set;
    return {ValueKind::name, is_ambiguous ? "set()" : "{" + text::join(items, ", ") + "}", {}, term.label};
  }
  if (is_python) return term;
  if (term.kind == ValueKind::none)
    return {ValueKind::name, interface.is_c() ? "NULL" : "null", {}, term.label};
  if (term.kind == ValueKind::truth) term.text = text::lower_case(term.text);
  return term;
}

std::string_view function_in(std::string_view line) { return line.substr(0, line.find(':')); }

std::size_t variety_of(std::string_view answer) {
  const std::vector<std::string> lines = text::split(answer, '\n');
  return std::set(lines.begin(), lines.end()).size();
}

Record read_record(std::string_view line) {
  Record record{std::string(function_in(line))};
  line.remove_prefix(std::min(line.size(), record.function.size() + 1));
  try {
    while (!(line = text::trim(line.substr(line.starts_with(';') ? 1 : 0))).empty()) {
      const std::string verb(line.substr(0, line.find_first_of(" ;")));
      line.remove_prefix(verb.size());
      if (verb == "returns") {
        record.result = take_term(line);
      } else if (verb == "prints") {
        record.printed = take_term(line).text;
      } else if (verb == "leaves") {
        const std::string name(text::trim(line.substr(0, line.find('='))));
        line.remove_prefix(line.find('=') + 1);
        record.changed.emplace_back(take_term(line)).label = name;
      } else if (verb == "raises") {
        const std::string types(text::trim(line.substr(0, line.find(';'))));
        record.raised = text::split(text::replace_all(types, " < ", "\n"), '\n');
        line.remove_prefix(std::min(line.find(';'), line.size()));
      } else {
        record.absence = verb == "missing" || verb == "differs" ? verb : "skipped";
        break;
      }
    }
  } catch (const Misfit&) {
    record.result = {ValueKind::name, std::string(line)};
  }
  return record;
}

std::vector<Departure> departures(const Interface& interface, const Leeway& leeway, std::string_view input,
                                  std::string_view expected, std::string_view output) {
  const std::vector<std::string> due = text::split(expected, '\n');
  const std::vector<std::string> own = text::split(output, '\n');
  Comparer comparer(interface, leeway, input);
  std::vector<Departure> all;
  for (std::size_t call = 0; call < due.size(); ++call) {
    if (call >= own.size() || function_in(due[call]) != function_in(own[call])) {
      all.push_back({call, std::string(function_in(due[call])), Departure::Kind::unfinished});
    } else if (auto found = due[call] == own[call]
                                ? std::nullopt
                                : comparer.departure(read_record(due[call]), read_record(own[call]))) {
      all.emplace_back(std::move(*found)).call = call;
    }
  }
  return all;
}

const Departure* first_of(const std::vector<Departure>& all) {
  const auto gravity = [](const Departure& one) { return std::max(one.kind, Departure::Kind::wrong); };
  return all.empty() ? nullptr : &*std::ranges::min_element(all, {}, gravity);
}

}  // namespace gabarito::authored::calls
