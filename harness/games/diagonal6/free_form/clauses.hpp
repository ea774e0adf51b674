#pragma once

#include <cstdint>
#include <span>

#include "harness/games/diagonal6/free_form/items.hpp"

namespace gabarito::diagonal6::free_form {

/// One statement of the output: usually a line, or a labelled part of one.
class Clause {
 public:
  explicit Clause(std::span<const Item> items);

  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }
  std::size_t size() const { return items_.size(); }
  /// Past either end there is a mark that matches nothing.
  const Item& operator[](std::size_t at) const { return at < size() ? items_[at] : outside; }

  /// Whether it has any of `terms`.
  template <typename... Terms>
  bool has(Terms... terms) const {
    return (terms_ & (bit(terms) | ...)) != 0;
  }
  /// Whether it has nothing but `terms`, signs and filler words.
  template <typename... Terms>
  bool has_only(Terms... terms) const {
    return (terms_ & ~((bit(Term::mark) | bit(Term::colon) | bit(Term::filler)) | ... | bit(terms))) == 0;
  }
  /// The place of the first `term` from `from` on, or `size()`.
  std::size_t find(Term term, std::size_t from = 0) const;
  std::size_t colours() const { return colours_; }
  /// Whether the item at `at` is a label, that is, a ':' comes next.
  bool is_label(std::size_t at) const {
    return (*this)[at + 1].term == Term::colon && (*this)[at + 1].value == ':';
  }

 private:
  static constexpr Item outside{.term = Term::mark};
  static constexpr std::uint64_t bit(Term term) { return std::uint64_t{1} << static_cast<unsigned>(term); }

  std::span<const Item> items_;
  std::uint64_t terms_ = 0;
  std::size_t colours_ = 0;
};

/// The length of the first clause of `items`. "Torre 1: A V Torre 2: R" is two, "Jogador: 1 Torre: 2" one.
std::size_t first_clause_size(std::span<const Item> items);

}  // namespace gabarito::diagonal6::free_form
