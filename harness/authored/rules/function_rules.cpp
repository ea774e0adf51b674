#include "harness/authored/rules/function_rules.hpp"

#include <algorithm>

#include "harness/authored/cases/call_checker.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

using Names = std::set<std::string>;

Names functions_of(const Sampler& sampler, std::size_t operation) {
  Names names;
  for (const description::CallSite& site : sampler.reference().programs().description()->calls()) {
    if (site.operation == operation) names.insert(site.function);
  }
  return names;
}

/// The functions of a case in the order of its calls, and those of which some call is wrong. It ends with a
/// wrong call that may have spoilt what later ones work on.
struct Showing {
  std::vector<std::string> calls;
  Names wrong;

  Showing(const Reference& reference, const Names& changing, const Printed& printed) {
    for (const std::string& line : text::split(printed.test->expected.text, '\n'))
      calls.emplace_back(calls::function_in(line));
    for (const calls::Departure& departure : departures_in(reference, *printed.test, printed.output)) {
      if (departure.kind > calls::Departure::Kind::wrong) continue;
      wrong.insert(departure.function);
      if (departure.kind == calls::Departure::Kind::wrong && !changing.contains(departure.function)) continue;
      calls.resize(departure.call + 1);
      break;
    }
  }

  bool has(const std::string& function) const { return std::ranges::count(calls, function) > 0; }
};

bool shows_right(const Reference& reference, const std::string& function, const Showing& seen) {
  const Names& varying = reference.findings().varying;
  const auto is_given = [&](const std::string& name) {
    return reference.programs().interface()->named(name)->is_given;
  };
  const auto first = std::ranges::find(seen.calls, function);
  if (seen.wrong.contains(function) || !seen.has(function)) return false;
  Names later(first, seen.calls.end());
  std::erase_if(later, [&](const std::string& name) { return name == function || !varying.contains(name); });
  const auto is_wrong = [&](const std::string& name) { return seen.wrong.contains(name); };
  // A given function is right, so it can only show what the student's one function did.
  const bool is_alone = std::ranges::all_of(
      seen.calls, [&](const std::string& name) { return name == function || is_given(name); });
  if (is_alone) return std::ranges::none_of(later, is_wrong);
  return varying.contains(function) || later.empty() || !std::ranges::all_of(later, is_wrong);
}

/// In how many of a few cases the other calls answer otherwise without it. `before` comes first.
double effect_of(const Sampler& sampler, std::size_t operation, std::size_t before) {
  constexpr std::size_t tries = 8;
  const Supply& supply = sampler.reference().supply();
  const Names own = functions_of(sampler, operation);
  const auto others_lines = [&](const CasePtr& test) {
    std::vector<std::string> lines = text::split(test->expected.text, '\n');
    std::erase_if(
        lines, [&](const std::string& line) { return own.contains(std::string(calls::function_in(line))); });
    return lines;
  };
  double changed = 0;
  for (std::size_t index = 0; index < tries; ++index) {
    const OwnInputPtr input =
        supply.sketch({.operations = {before, operation, description::any_operation}}, survey_seed, index);
    const CasePtr with = sampler.answered(input);
    const CasePtr without = with ? sampler.answered(supply.without(*input, operation)) : nullptr;
    changed += without && others_lines(with) != others_lines(without) ? 1 : 0;
  }
  return changed / tries;
}

}  // namespace

void find_changes(const Sampler& sampler, Derivation& made) {
  const description::Operations operations = sampler.reference().supply().operations();
  const std::size_t count = operations.are_repeated ? operations.names.size() : 0;
  for (std::size_t operation = 0; operation < count && !made.builder; ++operation) {
    if (effect_of(sampler, operation, operation) >= 0.5) made.builder = operation;
  }
  for (std::size_t operation = 0; operation < count && made.builder; ++operation) {
    if (operation == made.builder || effect_of(sampler, operation, *made.builder) > 0)
      made.changing.merge(functions_of(sampler, operation));
  }
}

std::vector<DerivedRule> function_rules(const Sampler& sampler, const Derivation& made) {
  const std::optional<std::size_t> builder = made.builder;
  const FolderPrograms& programs = sampler.reference().programs();
  const Names& varying = sampler.reference().findings().varying;
  std::vector<std::size_t> showing;
  for (std::size_t operation = 0; operation < sampler.reference().supply().operations().names.size();
       ++operation) {
    if (operation != builder &&
        std::ranges::any_of(functions_of(sampler, operation),
                            [&](const std::string& name) { return varying.contains(name); }))
      showing.push_back(operation);
  }
  // Those that only look come first, and where there are any, only what makes and builds needs the others.
  const auto only_looks = [&](std::size_t operation) {
    return std::ranges::none_of(functions_of(sampler, operation),
                                [&](const std::string& name) { return made.changing.contains(name); });
  };
  std::ranges::stable_partition(showing, only_looks);
  const bool can_look = !showing.empty() && only_looks(showing.front());
  std::vector<DerivedRule> rules;
  for (const description::CallSite& site : programs.description()->calls()) {
    const calls::Function& function = *programs.interface()->named(site.function);
    const auto is_same = [&](const DerivedRule& rule) { return rule.function == site.function; };
    if (site.is_query || function.is_given || function.role == calls::Function::Role::type ||
        std::ranges::any_of(rules, is_same))
      continue;
    const bool needs_all = site.operation ? site.operation == builder : !site.target.empty();
    std::vector<std::size_t> operations;
    if (site.operation) operations = {*site.operation};
    if (builder && (!site.operation || site.operation == builder)) operations = {*builder};
    if (builder && operations.front() != *builder)
      operations.insert(operations.end(), {*builder, *site.operation});
    if (builder)
      std::ranges::copy_if(showing, std::back_inserter(operations), [&](std::size_t other) {
        return other != site.operation && (!can_look || only_looks(other) || needs_all);
      });
    static const text::Pattern odd(R"(\A_+|_+\z|\W)");
    std::string name = odd.replace_all(text::plain(site.function), "").substr(0, 36);
    while (name.empty() || std::ranges::count(rules, name, &DerivedRule::name) > 0) name += "2";
    rules.push_back({.name = name,
                     .wording = {"function", {{"word", site.function}, {"written", function.written}}},
                     .inputs = {{.operations = operations, .function = site.function}},
                     .function = site.function});
  }
  return rules;
}

std::vector<std::string> lines_of(const std::string& function, const Classed& sample) {
  std::vector<std::string> lines = sample.answer;
  std::erase_if(lines, [&](const std::string& line) { return calls::function_in(line) != function; });
  return lines;
}

double share_of_calls(const Reference& reference, const Names& changing, const std::string& function,
                      const Printed& test, const Printed& control) {
  const Showing seen(reference, changing, test);
  const Showing plain(reference, changing, control);
  Names showing(seen.calls.begin(), seen.calls.end());
  std::erase_if(showing, [&](const std::string& name) {
    return !reference.findings().varying.contains(name) && !seen.wrong.contains(name);
  });
  const auto is_right = [&](const std::string& name) {
    return !seen.wrong.contains(name) && !plain.wrong.contains(name);
  };
  if (function.empty()) {
    if (showing.empty()) showing.insert(seen.calls.begin(), seen.calls.end());
    return showing.empty() ? 1
                           : static_cast<double>(std::ranges::count_if(showing, is_right)) /
                                 static_cast<double>(showing.size());
  }
  // One case alone cannot clear a function that changes what the wrong call works on.
  if (test.test == control.test && changing.contains(function) && !seen.wrong.empty()) return 0;
  const auto is_spoilt = [&](const std::string& name) {
    return seen.wrong.contains(name) && plain.has(name) && !plain.wrong.contains(name);
  };
  const bool holds = plain.has(function) ? shows_right(reference, function, plain)
                                         : std::ranges::none_of(showing, is_spoilt);
  return holds && shows_right(reference, function, seen) ? 1 : 0;
}

}  // namespace gabarito::authored
