#include "harness/explain/line/candidates.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <span>

#include "harness/text/strings.hpp"

namespace gabarito::explain::line {
namespace {

std::string letters_of(const std::string& input) {
  constexpr std::size_t most_letters = 8;
  std::string letters;
  for (const char c : input) {
    if (std::isalpha(static_cast<unsigned char>(c)) != 0 && letters.find(c) == std::string::npos)
      letters += c;
  }
  return letters.size() <= most_letters ? letters : "";
}

std::vector<std::string> shape_of(const std::string& answer) {
  constexpr std::size_t longest_shape = 200;
  static const text::Pattern number(R"(-?\d+(?:\.\d+)?)");
  if (answer.size() > longest_shape || answer.find_first_of("\"\\%") != std::string::npos) return {};
  return text::split(number.replace_all(answer, "%") + "%", '%');
}

/// Where an output first leaves the right one, the piece of each: the letters that differ, and the whole
/// words.
syntax::Hints hints_from(const Trial& trial) {
  constexpr std::size_t longest_piece = 40;
  const std::vector<std::string> printed = text::split(exact_form(trial.run.out), '\n');
  const std::vector<std::string> right = text::split(exact_form(trial.test->expected.text), '\n');
  const auto [own_line, right_line] = std::ranges::mismatch(printed, right);
  syntax::Hints hints{.letters = letters_of(trial.test->input->spell(0))};
  if (right_line == right.end()) return hints;
  if (printed.size() < right.size()) hints.missing_line = *right_line;
  hints.shapes = {shape_of(*right_line + "\n"), shape_of(trial.test->expected.text)};
  if (own_line == printed.end()) return hints;
  const std::string& own = *own_line;
  const std::string& due = *right_line;
  auto before = static_cast<std::size_t>(std::ranges::mismatch(own, due).in1 - own.begin());
  auto after = static_cast<std::size_t>(
      std::mismatch(own.rbegin(), own.rend(), due.rbegin(), due.rend()).first - own.rbegin());
  after = std::min({after, own.size() - before, due.size() - before});
  const auto add = [&] {
    const std::string piece = own.substr(before, own.size() - before - after);
    if (!piece.empty() && piece.size() <= longest_piece)
      hints.words.emplace_back(piece, due.substr(before, due.size() - before - after));
  };
  add();
  const auto is_letter = [&](std::size_t at) { return (own[at] & 0x80) != 0 || std::isalpha(own[at]) != 0; };
  while (before > 0 && is_letter(before - 1)) --before;
  while (after > 0 && is_letter(own.size() - after)) --after;
  add();
  return hints;
}

bool reaches(const Watched& watched, const Editable& program, const Tree& tree, const Node& step) {
  const Node* condition = step.part(syntax::Role::condition);
  const std::size_t head_end = step.is_flat()                              ? step.end
                               : condition != nullptr && step.text != "do" ? condition->end
                                                                           : step.begin;
  const auto first = watched.ran.lower_bound(program.place_of(tree.path, tree.line_of(step)));
  return first != watched.ran.end() && *first <= program.place_of(tree.path, tree.line_at(head_end));
}

}  // namespace

std::vector<Edit> candidates_for(const Editable& program, const Sieve& sieve,
                                 const std::vector<Watched>& watched, std::size_t examples, syntax::Tier tier,
                                 const std::vector<toolchain::Spot>& errors) {
  syntax::Hints hints = hints_from(watched.front().trial);
  const auto failed = static_cast<double>(
      std::ranges::count_if(watched, [&](const Watched& one) { return !sieve.passes(one.trial); }));
  std::vector<std::pair<double, Edit>> ranked;
  for (const Tree& tree : program.trees) {
    const auto reached = [&](const Node& statement) {
      const auto gets_there = [&](const Watched& one) { return reaches(one, program, tree, statement); };
      if (tier == syntax::Tier::token)
        return std::ranges::any_of(std::span(watched).first(examples), gets_there);
      // A run that was stopped early may not have shown all that it reaches.
      return gets_there(watched.front()) && std::ranges::all_of(watched, [&](const Watched& one) {
               return sieve.passes(one.trial) || one.trial.is_costly() || gets_there(one);
             });
    };
    hints.error_lines.clear();
    for (const toolchain::Spot& error : errors) {
      if (error.file == tree.path) hints.error_lines.push_back(error.line);
    }
    std::map<const Node*, double> suspicion{{nullptr, 0.5}};
    std::set<const Node*> reached_steps;
    for (const Node& statement : tree.nodes) {
      if (!statement.is_step()) continue;
      if (reached(statement)) reached_steps.insert(&statement);
      double failing = 0;
      double all = 0;
      for (const Watched& one : watched) {
        const bool ran = reaches(one, program, tree, statement);
        all += ran ? 1 : 0;
        failing += ran && !sieve.passes(one.trial) ? 1 : 0;
      }
      // Ochiai's measure, with a heavy price on a failing run that does not get there.
      suspicion[&statement] =
          failing == 0 ? 0 : failing / std::sqrt(failed * all) - (failing < failed ? 2 : 0);
      const Node* function = statement.inside({syntax::Kind::function});
      if (function != nullptr && std::ranges::any_of(hints.error_lines, [&](int line) {
            return tree.line_of(*function) <= line && line <= tree.line_at(function->end);
          }))
        suspicion[&statement] += 0.25;
    }
    hints.reached = [&](const Node& step) { return reached_steps.contains(&step); };
    for (Edit& repair : find_repairs(tree, tier, hints))
      ranked.emplace_back(repair.cost - 2 * suspicion[repair.step], std::move(repair));
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  std::vector<Edit> repairs;
  repairs.reserve(ranked.size());
  for (auto& [rank, repair] : ranked) repairs.push_back(std::move(repair));
  return repairs;
}

}  // namespace gabarito::explain::line
