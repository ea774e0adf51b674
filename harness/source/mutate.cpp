#include "harness/source/mutate.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <set>
#include <tuple>

#include "harness/source/mutate_sites.hpp"

namespace gabarito::source {

std::string_view name_of(Edit::Kind kind) {
  static constexpr std::array<std::string_view, 6> names{
      "operator", "constant", "index", "dropped-condition", "dropped-statement", "moved-line"};
  return names.at(static_cast<std::size_t>(kind));
}

std::vector<Edit> find_edits(const process::File& file, const std::vector<Token>& tokens,
                             const Syntax& syntax) {
  if (syntax.blocks == Syntax::Blocks::begin_end) return {};
  const Outline code(tokens);
  EditSites sites{file, code, syntax.blocks == Syntax::Blocks::indentation};
  edit_expressions(sites);
  edit_statements(sites);

  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen;
  std::vector<Edit> edits;
  for (Edit& edit : sites.edits) {
    if (seen.emplace(edit.offset, edit.length, edit.replacement).second) edits.push_back(std::move(edit));
  }
  std::stable_sort(edits.begin(), edits.end(),
                   [](const Edit& one, const Edit& other) { return one.offset < other.offset; });
  return edits;
}

std::vector<Edit> shuffle_edits(std::vector<Edit> edits, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  for (std::size_t left = edits.size(); left > 1; --left) std::swap(edits[left - 1], edits[random() % left]);
  return edits;
}

std::string apply_edit(std::string source, const Edit& edit) {
  source.replace(edit.offset, edit.length, edit.replacement);
  return source;
}

}  // namespace gabarito::source
