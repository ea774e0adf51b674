// What the targets of all three games demand.
#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/decoder.hpp"
#include "engine/text/problem.hpp"
#include "fuzz/common/require.hpp"
#include "properties/common/invariants.hpp"

namespace gabarito::fuzz {

template <class Variant, class Case>
void require_invariants(const std::vector<properties::Invariant<Variant, Case>>& invariants,
                        const Case& one) {
  static const Variant real_rules;
  for (const auto& invariant : invariants) require(invariant.holds(real_rules, one), invariant.name);
}

/// What a model solution prints for an input.
inline std::string printed_by(void (&solution)(std::istream&, std::ostream&), const std::string& text) {
  std::istringstream in(text);
  std::ostringstream out;
  solution(in, out);
  return out.str();
}

/// The text as a pipe may give it: in pieces that end anywhere, in the middle of a character too.
inline input::Source in_pieces(std::string_view text) {
  return [whole = input::source_of(text), piece = 1 + text.size() % 61](std::span<char> room) {
    return whole(room.first(std::min(piece, room.size())));
  };
}

/// `fast` is what `solve` made of `text`, and `slow` what reading it and then playing did.
template <class Answer>
void require_same(const input::Parsed<Answer>& fast, const input::Parsed<Answer>& slow,
                  std::string_view text) {
  require(fast.has_value() == slow.has_value(), "solve accepts what read accepts");
  if (slow) return require(*fast == *slow, "solve answers as read and play do");
  const input::Problem& one = fast.error();
  const input::Problem& other = slow.error();
  require(one.cause == other.cause && one.place == other.place && one.found == other.found &&
              one.expected == other.expected && one.subject == other.subject,
          "solve refuses as read does");
  const input::Place place = one.place;
  require(!one.cause.empty() && place.line >= 1 && place.column >= 1, "a refusal has a cause and a place");
  require(static_cast<std::size_t>(place.line + place.column) <= text.size() + 3, "the place is in the text");
  require(std::ranges::all_of(one.found, [](char c) { return c > ' ' && c <= '~'; }),
          "a refusal quotes only printable characters");
}

}  // namespace gabarito::fuzz
