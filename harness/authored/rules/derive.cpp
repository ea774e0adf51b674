#include "harness/authored/rules/derive.hpp"

#include <algorithm>
#include <array>

#include "harness/authored/rules/function_rules.hpp"
#include "harness/authored/rules/operation_groups.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

constexpr std::size_t inputs_studied = 48;
constexpr std::size_t least_tests = 12;
constexpr double closing_points = 15;
constexpr double edges_share = 0.4;
/// With the two closing rules, one missed edge then leaves 60 at least.
constexpr double most_edge_points = 10;
/// A kind of answer is rare if fewer ordinary inputs than one in so many have it.
constexpr std::size_t kind_rarity = 16;

constexpr std::array<std::pair<Edge, const char*>, 12> edge_names{{{Edge::negative, "negative"},
                                                                   {Edge::zero, "zero"},
                                                                   {Edge::equal, "equal"},
                                                                   {Edge::fewest, "fewest"},
                                                                   {Edge::most, "most"},
                                                                   {Edge::bounds, "bounds"},
                                                                   {Edge::wide, "32-bits"},
                                                                   {Edge::spaces, "spaces"},
                                                                   {Edge::capitals, "capitals"},
                                                                   {Edge::signs, "signs"},
                                                                   {Edge::several, "several"},
                                                                   {Edge::unended, "no-final-newline"}}};

/// The share of the answers that a program gives by printing the commonest, or else the end of its input.
double trivial_share(const Samples& samples) {
  const auto as_words = [](const std::string& lines) {
    return " " + text::replace_all(exact_form(lines), "\n", " ");
  };
  std::map<std::vector<std::string>, std::size_t> counts;
  std::size_t copies = 0;
  std::size_t commonest = 0;
  for (const Classed& sample : samples) {
    commonest = std::max(commonest, ++counts[sample.answer]);
    copies +=
        as_words(sample.test->input->spell(0)).ends_with(as_words(sample.test->expected.text)) ? 1U : 0U;
  }
  return samples.empty()
             ? 1
             : static_cast<double>(std::max(copies, commonest)) / static_cast<double>(samples.size());
}

class Deriver {
 public:
  explicit Deriver(const Sampler& sampler) : sampler_(sampler), supply_(sampler.reference().supply()) {}

  Derivation conclude() {
    if (!sampler_.reference().programs().folder().has_no_input) add_partial_rules();
    const bool is_large = !made_.rules.empty() && supply_.can_be_large();
    if (is_large) std::erase_if(made_.rules, [](const DerivedRule& rule) { return rule.name == "most"; });
    const auto edges = static_cast<double>(std::ranges::count_if(made_.rules, &DerivedRule::is_edge));
    const double others = static_cast<double>(made_.rules.size()) - edges;
    const double rest = 100 - closing_points * (is_large ? 2 : 1);
    const double for_edges = others == 0 ? rest : std::min(rest * edges_share, edges * most_edge_points);
    for (DerivedRule& rule : made_.rules)
      rule.points = rule.is_edge ? for_edges / edges : (rest - for_edges) / others;
    if (is_large) made_.rules.push_back({largest_name, {largest_name}, closing_points});
    made_.rules.push_back({every_case_name, {every_case_name}, closing_points});
    return std::move(made_);
  }

 private:
  Samples ordinary(const Usual& usual) const {
    Samples all;
    for (const std::vector<std::size_t>& group : made_.groups) {
      std::ranges::move(sampler_.find({.operations = group}, usual, survey_seed,
                                      std::max(least_tests, inputs_studied / made_.groups.size())),
                        std::back_inserter(all));
    }
    return all;
  }

  void add_partial_rules() {
    // Where a guess is often right, luck moves its score less over more tests.
    if (sampler_.has_few_answers()) made_.ordinary_tests *= 2;
    find_unavoidable_edges();
    const description::Operations operations = supply_.operations();
    const std::vector<Groups> groups =
        has_calls() ? std::vector<Groups>() : operation_groups(sampler_, made_.usual, operations);
    use_groups(groups);
    if (has_calls()) add_functions();
    find_needed_edge();
    const Samples plain = ordinary(made_.usual);
    const std::set<std::string> common = common_kinds(plain, !groups.empty());
    for (std::size_t index = 0; index < groups.size(); ++index)
      add_operation(operations, index, groups[index]);
    for (const std::string& kind : sampler_.kinds()) {
      if (groups.empty() && common.size() > 1 && common.contains(kind)) add_kind(kind, false);
    }
    if (made_.rules.empty()) add({"ordinary", {"ordinary"}, 0, {{}}});
    for (DerivedRule& rule : made_.rules)
      rule.tests = std::max(least_tests, made_.ordinary_tests / made_.rules.size());
    for (const std::string& kind : made_.usual.rare_kinds) add_kind(kind, true);
    for (const auto& [edge, name] : edge_names) {
      if (made_.usual.edges.contains(edge) || made_.usual.needed == edge) continue;
      DerivedRule rule{.name = name, .wording = {name}, .tests = least_tests, .is_edge = true};
      for (const std::vector<std::size_t>& group : made_.groups) rule.inputs.push_back({edge, group});
      add(std::move(rule));
    }
  }

  bool has_calls() const { return sampler_.reference().programs().folder().has_calls; }

  void add_functions() {
    find_changes(sampler_, made_);
    std::vector<DerivedRule> rules = function_rules(sampler_, made_);
    std::vector<Groups> groups;
    groups.reserve(rules.size());
    for (const DerivedRule& rule : rules) groups.push_back({rule.inputs.front().operations});
    use_groups(groups);
    for (DerivedRule& rule : rules) {
      const auto is_taken = [&](const auto& edge) { return rule.name == edge.second; };
      if (std::ranges::any_of(edge_names, is_taken) || rule.name == largest_name ||
          rule.name == general_rule || rule.name == "forbid")
        rule.name += "-2";
      add(std::move(rule));
    }
  }

  /// An edge is ordinary if next to no plain input does without it.
  void find_unavoidable_edges() {
    Usual any;
    for (const auto& [edge, name] : edge_names) any.edges.insert(edge);
    Samples samples = ordinary(any);
    for (const auto& [edge, name] : edge_names) {
      Samples without = samples;
      std::erase_if(without,
                    [own = edge](const Classed& sample) { return sample.features.edges.contains(own); });
      if (without.size() < least_tests && 3 * without.size() < samples.size()) {
        made_.usual.edges.insert(edge);
      } else {
        samples = std::move(without);
      }
    }
  }

  void use_groups(const std::vector<Groups>& groups) {
    std::set<std::vector<std::size_t>> all;
    for (const Groups& own : groups) all.insert(own.begin(), own.end());
    if (all.empty()) return;
    made_.groups.assign(all.begin(), all.end());
    // One command finds what another stored by the same value.
    if (std::ranges::any_of(all, [](const auto& group) { return group.size() > 1; }))
      made_.usual.edges.insert(Edge::equal);
  }

  /// An exercise may be about an edge, as an absolute value is about negative numbers.
  void find_needed_edge() {
    constexpr double most_trivial = 0.75;
    if (trivial_share(ordinary(made_.usual)) <= most_trivial) return;
    double least = most_trivial;
    Usual usual = made_.usual;
    for (const auto& [edge, name] : edge_names) {
      // No exercise is about these, though they make any answer less likely to be the commonest.
      if (edge == Edge::several || edge == Edge::most || edge == Edge::bounds || edge == Edge::unended)
        continue;
      usual.needed = edge;
      if (const double share = trivial_share(ordinary(usual)); share < least)
        std::tie(least, made_.usual.needed) = std::pair(share, edge);
    }
  }

  /// The others become rare, unless ordinary inputs would then all have one answer.
  std::set<std::string> common_kinds(const Samples& plain, bool has_operations) {
    std::set<std::string> common;
    std::set<std::vector<std::string>> answers;
    for (const std::string& kind : sampler_.kinds()) {
      const auto count = static_cast<std::size_t>(std::ranges::count(plain, kind, &Classed::kind));
      (count > 0 && count * kind_rarity >= plain.size() ? common : made_.usual.rare_kinds).insert(kind);
    }
    for (const Classed& sample : plain) {
      if (common.contains(sample.kind)) answers.insert(sample.answer);
    }
    if (answers.size() < 2 && !has_operations) common.merge(made_.usual.rare_kinds);
    return common;
  }

  /// Such as "op-del". What is no plain word goes by its number.
  std::string name_for(const std::string& prefix, const std::string& text) const {
    static const std::map<std::string, std::string> signs{{"+", "plus"},  {"-", "minus"},   {"*", "times"},
                                                          {"/", "slash"}, {"%", "percent"}, {"^", "caret"}};
    static const text::Pattern first_words(R"(\A([a-z0-9]{1,12}(?: [a-z0-9]{1,10})?)\b)");
    const std::vector<text::Match> found =
        first_words.find_all(signs.contains(text)    ? signs.at(text)
                             : text.starts_with('-') ? "minus " + text.substr(1)
                                                     : text::lower_case(text::plain(text)));
    std::string name = prefix + (found.empty() ? std::to_string(made_.rules.size() + 1)
                                               : text::replace_all(found[0].groups[0], " ", "-"));
    while (std::ranges::count(made_.rules, name, &DerivedRule::name) > 0) name += "-2";
    return name;
  }

  /// Those of its words that some other kind of answer lacks, or else all.
  std::string telling_words(const std::string& kind) const {
    std::vector<std::string> words = text::split(kind, ' ');
    std::erase_if(words, [&](const std::string& word) {
      return std::ranges::all_of(sampler_.kinds(), [&](const std::string& other) {
        return std::ranges::count(text::split(other, ' '), word) > 0;
      });
    });
    return words.empty() ? kind : text::join(words, " ");
  }

  void add_operation(const description::Operations& operations, std::size_t index, const Groups& groups) {
    const std::string name(text::trim(operations.names[index]));
    DerivedRule rule{.name = name_for("op-", name),
                     .wording = {operations.are_commands ? "command" : "operation", {{"word", name}}},
                     .operation = index,
                     .has_stagings = true};
    for (const std::vector<std::size_t>& group : groups) rule.inputs.push_back({.operations = group});
    add(std::move(rule));
  }

  void add_kind(const std::string& kind, bool is_rare) {
    const std::string shown =
        text::replace_all(sampler_.is_answer_its_kind() ? kind : telling_words(kind), "\n", " ");
    const char* wording = !kind.empty() ? "answer" : "other";
    add({.name = kind.empty()
                     ? std::string("answer-other")
                     : name_for("answer-", std::ranges::count(shown, ' ') < 3 ? shown : telling_words(kind)),
         .wording = {wording, {{"word", shown}}},
         .inputs = {{.kind = kind}},
         .tests = least_tests,
         .is_edge = is_rare});
  }

  /// Unless a teacher's rule has all its inputs, or it has none.
  void add(DerivedRule rule) {
    std::erase_if(rule.inputs, [&](const Wanted& wanted) {
      return std::ranges::none_of(sampler_.find(wanted, made_.usual, survey_seed, least_tests),
                                  [](const Classed& sample) { return sample.conditions.empty(); });
    });
    if (!rule.inputs.empty()) made_.rules.push_back(std::move(rule));
  }

  const Sampler& sampler_;
  const Supply& supply_;
  Derivation made_;
};

}  // namespace

Derivation derive_rules(const Sampler& sampler) { return Deriver(sampler).conclude(); }

}  // namespace gabarito::authored
