#include "harness/games/chess/source_checks.hpp"

#include <algorithm>

#include "engine/chess/rules.hpp"
#include "harness/data/embedded.hpp"
#include "harness/source/conditionals.hpp"
#include "harness/source/literals.hpp"
#include "harness/source/spelling.hpp"

namespace gabarito::chess {
namespace {

constexpr const char* ban_rule = "X4";
constexpr std::size_t most_breaches = 200;

void inspect_file(const source::LexedFile& file, Inspection& inspection) {
  for (source::GridLiteral& digits : source::find_grids(file.tokens, {side, side, '0', '6'})) {
    const auto line = static_cast<int>(std::ranges::count(file.content.substr(0, digits.front()), '\n')) + 1;
    const auto after = std::ranges::upper_bound(file.tokens, digits.front(), {}, &source::Token::offset);
    inspection.literals.push_back(
        {file.path, line, std::move(digits), std::prev(after)->kind == source::Token::Kind::string});
  }
  const source::Syntax syntax = source::load_syntax(data::embedded("data/syntax.toml"), file.lexer);
  const source::PlainTokens plain(file);
  for (const source::Conditional& found : source::find_conditionals(plain.tokens(), syntax)) {
    const std::map<std::string, std::string> arguments{
        {"file", file.path}, {"line", std::to_string(found.line)}, {"construct", found.construct}};
    if (inspection.breaches.size() + inspection.notes.size() >= most_breaches && !inspection.breaches.empty())
      return;
    if (found.disguised) {
      inspection.notes.push_back({"note.disguised-conditional", arguments});
    } else {
      inspection.breaches.push_back({.verdict = Verdict::forbidden_construct,
                                     .rule = ban_rule,
                                     .account = {{"account.forbidden", arguments}},
                                     .file = file.path,
                                     .line = found.line});
    }
  }
}

}  // namespace

SourceChecks source_checks() { return {ban_rule, inspect_file}; }

}  // namespace gabarito::chess
