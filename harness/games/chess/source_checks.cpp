#include "harness/games/chess/source_checks.hpp"

#include <algorithm>

#include "engine/chess/rules.hpp"
#include "harness/source/literals.hpp"
#include "harness/syntax/constructs.hpp"

namespace gabarito::chess {
namespace {

constexpr const char* ban_rule = "X4";

void inspect_file(const syntax::SourceFile& file, Inspection& inspection) {
  for (source::GridLiteral& digits : source::find_grids(file.tokens, {side, side, '0', '6'})) {
    const auto line = static_cast<int>(std::ranges::count(file.content.substr(0, digits.front()), '\n')) + 1;
    const auto after = std::ranges::upper_bound(file.tokens, digits.front(), {}, &source::Token::offset);
    inspection.literals.push_back(
        {file.path, line, std::move(digits), std::prev(after)->kind == source::Token::Kind::string});
  }
  for (const syntax::Construct& found : syntax::find_conditionals(file))
    inspection.add(ban_rule, file.path, found.line, found.name, found.disguised);
}

}  // namespace

SourceChecks source_checks() { return {ban_rule, inspect_file}; }

}  // namespace gabarito::chess
