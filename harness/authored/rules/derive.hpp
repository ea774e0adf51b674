// Works out an exercise's rules from its description and its solution: see docs/reference/judging.md.
#pragma once

#include "harness/authored/rules/samples.hpp"

namespace gabarito::authored {

inline constexpr const char* largest_name = "largest";
inline constexpr const char* every_case_name = "all-cases";

struct DerivedRule {
  /// Such as "negative" or "op-del".
  std::string name{};
  /// The key of its title and of its sentence, after "derived.title." and "derived.rule.", and their blanks.
  Message wording{};
  /// Out of a hundred.
  double points = 0;
  /// Its tests take these in turn.
  std::vector<Wanted> inputs{};
  std::size_t tests = 0;
  /// The operation that it is about.
  std::optional<std::size_t> operation{};
  /// The function that it is about.
  std::string function{};
  /// Each of its tests can be put with any of the `inputs`, since the operation shows only through others.
  bool has_stagings = false;
  bool is_edge = false;
};

struct Derivation {
  Usual usual{};
  /// Of all the rules on ordinary inputs together.
  std::size_t ordinary_tests = 48;
  /// The fewest operations with which each can be seen, in their order. Without operations, one that is
  /// empty.
  std::vector<std::vector<std::size_t>> groups{{}};
  /// With calls: the operation that fills what the others work on.
  std::optional<std::size_t> builder{};
  /// The functions whose calls change what later ones answer.
  std::set<std::string> changing{};
  /// Only those for which there are inputs that meet no teacher's condition.
  std::vector<DerivedRule> rules{};
};

/// Throws ExerciseFault.
Derivation derive_rules(const Sampler& sampler);

}  // namespace gabarito::authored
