#include "harness/authored/wording.hpp"

#include <toml++/toml.h>

#include <sstream>

#include "harness/authored/folder/keys.hpp"
#include "harness/authored/rules/rule_book.hpp"
#include "harness/data/phrasebook.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

std::string on_one_line(const std::string& text) {
  return text::printable(text::replace_all(text, "\n", " "));
}

/// The condition with "and", "or" and the like in the reader's language.
std::string in_words(const std::string& condition, const Phrasebook& say) {
  static const text::Pattern token(R"re((?s)("(?:\\.|[^"\\])*"|not in\b|[\w\x80-\xff]+|.))re");
  std::string said;
  for (const text::Match& match : token.find_all(condition)) {
    const std::string key = "folder.operator." + text::replace_all(match.groups[0], " ", "-");
    said += say.entries().contains(key) ? say(key) : match.groups[0];
  }
  return said;
}

/// The statement's heading, and what follows it.
std::pair<std::string, std::string> parts_of_statement(const std::string& statement) {
  const std::string_view all = text::trim(statement);
  if (!all.starts_with("# ")) return {"", std::string(all)};
  const std::size_t end = std::min(all.size(), all.find('\n'));
  return {std::string(text::trim(all.substr(2, end - 2))), std::string(text::trim(all.substr(end)))};
}

toml::table table_of(const Folder& folder, const RuleBook& book, const Phrasebook& say) {
  const auto own = [&](const Wording& wording, const std::string& otherwise) {
    return wording.empty() ? otherwise : wording.at(say.language());
  };
  toml::table table;
  const auto add = [&](const std::string& name, const std::string& text) {
    table.insert(folder.id + "." + name, on_one_line(text));
  };
  const std::string statement = parts_of_statement(own(folder.statement, "")).second;
  add("name", title_of(folder, say.language()));
  table.insert(folder.id + ".task",
               statement.empty() ? say("folder.no-statement") : text::printable_lines(statement));
  for (const auto& [info, written, plan] : book.entries()) {
    add("title." + info.id,
        written != nullptr ? own(written->text, "") : say(derived_wording("title", plan)));
    add("rule." + info.id, !plan.name.empty()
                               ? say(derived_wording("rule", plan))
                               : say("folder.rule-when", {{"when", in_words(written->when, say)}}));
  }
  add(std::string("tests.") + forbid_rule, say("marks.legend.source"));
  add("tests." + book.id_of(every_case_name), say("marks.legend.cases"));
  std::vector<std::string> titles;
  std::vector<std::string> terms;
  if (folder.requires_recursion) {
    titles.push_back(say("folder.recursion-title"));
    terms.push_back(say("folder.recursion-rule"));
  }
  if (!folder.forbid.empty()) {
    titles.push_back(say("folder.forbid-title", {{"words", text::join(folder.forbid, ", ")}}));
    terms.push_back(
        say(std::ranges::count(folder.forbid, "if") > 0 ? "folder.forbid-rule-if" : "folder.forbid-rule"));
  }
  for (const std::string word : {"loop", "global"}) {
    if (std::ranges::count(folder.forbid, word) > 0) terms.push_back(say("folder.forbid-" + word));
  }
  add(std::string("title.") + forbid_rule, text::join(titles, ". "));
  add(std::string("rule.") + forbid_rule, text::join(terms, " "));
  for (const Script& wrong : folder.wrong)
    add("mistake." + wrong.id, own(wrong.sentence, say("folder.unworded-mistake", {{"id", wrong.id}})));
  for (const Script& invariant : folder.invariants)
    add("invariant." + invariant.id, own(invariant.sentence, invariant.id));
  return table;
}

}  // namespace

Message derived_wording(const std::string& part, const DerivedRule& rule) {
  return {"derived." + part + "." + rule.wording.key, rule.wording.arguments};
}

std::string title_of(const Folder& folder, const std::string& language) {
  if (!folder.title.empty()) return folder.title.at(language);
  const std::string heading =
      folder.statement.empty() ? "" : parts_of_statement(folder.statement.at(language)).first;
  return heading.empty() ? folder.id : heading;
}

std::map<std::string, std::string> messages_of(const Folder& folder, const RuleBook& book) {
  std::map<std::string, std::string> messages;
  for (const std::string_view language : Phrasebook::languages) {
    const Phrasebook say(language);
    std::ostringstream text;
    text << table_of(folder, book, say);
    messages[say.language()] = text.str();
  }
  return messages;
}

}  // namespace gabarito::authored
