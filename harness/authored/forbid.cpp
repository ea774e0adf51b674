#include "harness/authored/forbid.hpp"

#include <algorithm>

#include "harness/authored/folder/keys.hpp"
#include "harness/data/embedded.hpp"
#include "harness/source/conditionals.hpp"
#include "harness/source/own_names.hpp"
#include "harness/source/spelling.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

constexpr std::size_t most_breaches_kept = 200;

/// The lines and the constructs, but for conditionals.
std::multimap<int, std::string> uses_in(const source::LexedFile& file,
                                        const std::vector<source::Token>& tokens,
                                        const source::Syntax& syntax,
                                        const std::vector<std::string>& constructs) {
  // Where a lexer cuts an operator in pieces, the text around it tells "*" from "**" and "-" from "->".
  static const std::vector<std::string> longer{"**", "//", "++", "--", "->", "<<", ">>", "&&",
                                               "||", "==", "!=", "<=", ">=", "=>", "::"};
  std::multimap<int, std::string> uses;
  std::size_t covered = 0;
  const std::set<std::size_t> own = source::own_uses(file, tokens, syntax, constructs);
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const source::Token& token = tokens[index];
    if (token.kind == source::Token::Kind::string || token.offset < covered) continue;
    const std::string_view before =
        file.content.substr(token.offset - static_cast<std::size_t>(token.column));
    if (text::trim(before.substr(0, before.find('\n'))).starts_with("#include")) continue;
    std::string word(token.text);
    if (token.kind == source::Token::Kind::symbol) {
      const std::string pair(file.content.substr(token.offset, 2));
      word = std::ranges::count(longer, pair) > 0 ? pair : pair.substr(0, 1);
      covered = token.offset + word.size();
    }
    if (syntax.among(constructs, word) && !own.contains(index)) uses.emplace(token.line, word);
  }
  return uses;
}

}  // namespace

SourceChecks forbidding(std::vector<std::string> constructs) {
  const bool bans_conditionals = std::erase(constructs, "if") > 0;
  const auto inspect = [constructs, bans_conditionals](const source::LexedFile& file,
                                                       Inspection& inspection) {
    const source::Syntax syntax = source::load_syntax(data::embedded("data/syntax.toml"), file.lexer);
    const auto place = [&](int line, const std::string& construct) -> std::map<std::string, std::string> {
      return {{"file", file.path}, {"line", std::to_string(line)}, {"construct", construct}};
    };
    const source::PlainTokens plain(file);
    std::multimap<int, std::string> uses = uses_in(file, plain.tokens(), syntax, constructs);
    for (const source::Conditional& found : bans_conditionals
                                                ? source::find_conditionals(plain.tokens(), syntax)
                                                : std::vector<source::Conditional>()) {
      if (!found.disguised && !syntax.among(constructs, found.construct))
        uses.emplace(found.line, found.construct);
      if (found.disguised && inspection.notes.size() < most_breaches_kept)
        inspection.notes.push_back({"note.disguised-conditional", place(found.line, found.construct)});
    }
    for (const auto& [line, construct] : uses) {
      if (inspection.breaches.size() == most_breaches_kept) return;
      inspection.breaches.push_back({.verdict = Verdict::forbidden_construct,
                                     .rule = forbid_rule,
                                     .account = {{"account.forbidden", place(line, construct)}},
                                     .file = file.path,
                                     .line = line});
    }
  };
  return {forbid_rule, inspect};
}

}  // namespace gabarito::authored
