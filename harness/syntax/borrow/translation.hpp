#pragma once

#include <optional>
#include <set>

#include "harness/syntax/borrow/matching.hpp"

namespace gabarito::syntax {

/// Writes code of a right program in the names of a wrong one. Between Python and C, only expressions.
class Translation {
 public:
  Translation(const Tree& own, const Tree& lent, const Match& match);

  /// What becomes of a variable that has no match.
  enum class Spare : std::uint8_t { written_out, new_variable };

  /// Nothing if it needs what the wrong program lacks. A statement's later lines lose its own margin, and a
  /// declared variable becomes an assignment.
  std::optional<std::string> of(const Node& lent, Spare spare) const;
  /// The declarations that C needs for the new variables in that text.
  std::set<std::string> declarations_for(const Node& lent) const;

 private:
  std::optional<std::string> written(const Node& node, const Node& whole, Spare spare, int depth) const;
  std::optional<std::string> variable(const Node& use, const Node& whole, Spare spare, int depth) const;
  std::optional<std::string> macro(const Node& use) const;
  std::optional<std::string> sign_of(const Node& node) const;
  std::string new_name(const Node& declared) const;
  bool is_foreign() const { return own_.is_python() != lent_.is_python(); }

  const Tree& own_;
  const Tree& lent_;
  const Match& match_;
  /// Every name in the wrong program.
  std::set<std::string> words_;
};

/// Its names, numbers and signs.
std::vector<std::string> words_of(const std::string& code);

}  // namespace gabarito::syntax
