// Which variable of a right program does the work of which in a wrong one.
#pragma once

#include <map>

#include "harness/syntax/tree.hpp"

namespace gabarito::syntax {

/// By the names of a function and of a variable, the values that it took on some inputs, each with its
/// input's number. Outside all functions the first name is empty.
using Values = std::map<std::pair<std::string, std::string>, std::vector<std::string>>;

/// Under which a declaration's values are kept.
std::pair<std::string, std::string> key_of(const Node& declaration);

struct Observed {
  const Tree& tree;
  const Values& values;
};

/// The bodies of two functions that do one job, or the outermost statements of two scripts.
struct Match {
  const Node* own;
  const Node* lent;
  /// From a name of the right program to one of the wrong one.
  std::map<std::string, std::string> names;
  double score = 0;
};

/// For each function of the wrong program, its best match, and the same without the doubtful names.
std::vector<Match> match_functions(Observed own, Observed lent);

/// The share of two lists' items that they have in common, from 0 to 1.
double overlap(std::vector<std::string> one, std::vector<std::string> other);

}  // namespace gabarito::syntax
