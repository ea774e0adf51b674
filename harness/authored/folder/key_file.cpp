#include "harness/authored/folder/key_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "harness/authored/folder/keys.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace key_file {
namespace {

/// A value as TOML; empty for a key that is absent.
using Spelling = std::string;
using Spellings = std::vector<std::pair<std::string, Spelling>>;

Spelling spelled(const std::string& words) {
  std::ostringstream out;
  if (!words.empty())
    out << toml::toml_formatter(toml::value(words), toml::format_flags::allow_unicode_strings);
  return out.str();
}

Spelling spelled(const Wording& wording) {
  if (wording.empty()) return "";
  if (wording.at("en") == wording.at("pt")) return spelled(wording.at("en"));
  return "{ en = " + spelled(wording.at("en")) + ", pt = " + spelled(wording.at("pt")) + " }";
}

/// TOML takes a number without a point for an integer, which may be too large to be read as a float.
Spelling spelled(std::optional<double> number) {
  if (!number) return "";
  const std::string digits = fmt::format("{}", *number);
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

template <class Item>
Spelling spelled(const std::vector<Item>& items) {
  std::vector<Spelling> parts;
  parts.reserve(items.size());
  for (const Item& item : items) parts.push_back(spelled(item));
  return parts.empty() ? "" : "[" + text::join(parts, ", ") + "]";
}

Spellings spellings_of(const Keys& keys) {
  return {{"title", spelled(keys.title)},
          {"output", keys.by_values ? R"("values")" : R"("exact")"},
          {"same", spelled(keys.terms.same)},
          {"tolerance", spelled(keys.terms.tolerance.absolute)},
          {"relative-tolerance", spelled(keys.terms.tolerance.relative)},
          {"forbid", spelled(keys.forbid)}};
}

Spellings spellings_of(const OwnRule& rule) {
  return {
      {"id", spelled(rule.id)},     {"text", spelled(rule.text)},   {"points", std::to_string(rule.points)},
      {"when", spelled(rule.when)}, {"tests", spelled(rule.tests)}, {"partial", rule.partial ? "true" : ""}};
}

/// A header, or a key with all the lines of its value, or a line that has neither.
struct Statement {
  std::string code{};
  std::vector<std::string> comments{};
  /// As it was written, with its line end.
  std::string whole{};
  /// Which of the `[[rules]]` it is in, from 1; and the key that it sets there, or at the top.
  std::size_t rule = 0;
  std::string key{};
  /// Whether it stands under a header of that key, such as `[score]`.
  bool is_nested = false;

  bool is_blank() const { return text::trim(code).empty(); }
  std::string comment_lines() const { return comments.empty() ? "" : text::join(comments, "\n") + "\n"; }
};

/// toml++ keeps no comments, so the text is cut here and each part is read by it.
std::vector<Statement> cut(const std::string& settings) {
  static const text::Pattern token(
      R"re((?s)("""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\n]*|[^"'#\[\]{}\n]+|.))re");
  std::vector<Statement> all(1);
  int depth = 0;
  for (const text::Match& match :
       token.find_all(settings.ends_with('\n') || settings.empty() ? settings : settings + "\n")) {
    const std::string& piece = match.groups[0];
    Statement& last = all.back();
    last.whole += piece;
    (piece.starts_with('#') ? last.comments.emplace_back() : last.code) += piece;
    depth += int{piece == "[" || piece == "{"} - int{piece == "]" || piece == "}"};
    if (piece == "\n" && depth == 0) all.emplace_back();
  }
  all.pop_back();
  return all;
}

std::string first_key(const toml::table& table) {
  return text::replace_all(std::string(table.cbegin()->first.str()), "_", "-");
}

class Document {
 public:
  explicit Document(const std::string& settings) : statements_(cut(settings)) {
    Statement header;
    for (Statement& statement : statements_) {
      if (statement.is_blank()) continue;
      const toml::table read = toml::parse(statement.code);
      if (text::trim(statement.code).starts_with('[')) {
        const toml::table* of_rule = read["rules"].as_table();
        header.is_nested = !read["rules"].is_array();
        rules_ += header.is_nested ? 0U : 1U;
        header.rule = read.contains("rules") ? rules_ : 0;
        header.key = header.is_nested ? first_key(of_rule != nullptr ? *of_rule : read) : "";
        statement.key = header.key;
      } else {
        statement.key = header.is_nested ? header.key : first_key(read);
      }
      statement.rule = header.rule;
      statement.is_nested = header.is_nested;
    }
  }

  bool has_headed_rules() const { return rules_ > 0; }

  void set(std::size_t rule, const std::string& key, const Spelling& value) {
    bool is_due = !value.empty();
    for (Statement& old : statements_) {
      if (old.is_blank() || old.rule != rule || old.key != key) continue;
      if (!is_due || old.is_nested) {
        erase(old);
        continue;
      }
      std::string beside;
      if (!old.comments.empty() && old.whole.ends_with(old.comments.back() + "\n")) {
        beside = "  " + old.comments.back();
        old.comments.pop_back();
      }
      old.whole = fmt::format("{}{} = {}{}\n", old.comment_lines(), key, value, beside);
      is_due = false;
    }
    if (!is_due) return;
    const std::string line = key + " = " + value + "\n";
    statements_.insert(end_of(rule), {.code = line, .whole = line, .rule = rule, .key = key});
  }

  void change(std::size_t rule, const Spellings& before, const Spellings& after) {
    for (const auto& entry : after) {
      if (std::ranges::count(before, entry) == 0) set(rule, entry.first, entry.second);
    }
  }

  void add_rule(const OwnRule& rule) {
    statements_.push_back({.code = "[[rules]]", .whole = "\n[[rules]]\n", .rule = ++rules_});
    change(rules_, {}, spellings_of(rule));
  }

  void remove_rule(std::size_t rule) {
    for (std::size_t index = 0; index < statements_.size(); ++index) {
      if (statements_[index].rule != rule) continue;
      if (index > 0 && statements_[index - 1].whole == "\n") erase(statements_[index - 1]);
      erase(statements_[index]);
    }
  }

  std::string written() const {
    std::string all;
    for (const Statement& statement : statements_) all += statement.whole;
    return all;
  }

 private:
  static void erase(Statement& statement) { statement = {.whole = statement.comment_lines()}; }

  /// After its last key. A top that has none takes one before any header, and the comments that lead to it.
  std::vector<Statement>::iterator end_of(std::size_t rule) {
    const auto last = std::find_if(statements_.rbegin(), statements_.rend(), [&](const Statement& one) {
      return !one.is_blank() && one.rule == rule && !one.is_nested;
    });
    return std::ranges::all_of(statements_, &Statement::is_blank) ? statements_.end() : last.base();
  }

  std::vector<Statement> statements_;
  std::size_t rules_ = 0;
};

}  // namespace
}  // namespace key_file

Keys keys_in(const std::string& settings, const std::string& folder_path) {
  Folder folder{.path = folder_path, .settings = settings};
  apply_own_keys(folder);
  return {folder.title, toml::parse(settings)["output"] == "values", folder.terms, folder.forbid,
          folder.rules};
}

std::string with_keys(const std::string& settings, const Keys& keys) {
  using key_file::spellings_of;
  Keys before = keys_in(settings, "");
  key_file::Document document(settings);
  document.change(0, spellings_of(before), spellings_of(keys));
  const auto spell = [](const OwnRule& rule) { return spellings_of(rule); };
  if (std::ranges::equal(before.rules, keys.rules, {}, spell, spell)) return document.written();
  // A list that is written as `rules = […]` takes no `[[rules]]`, so it is written anew.
  if (!document.has_headed_rules()) {
    document.set(0, "rules", "");
    before.rules.clear();
  }
  for (std::size_t number = 0; const OwnRule& old : before.rules) {
    const auto rule = std::ranges::find(keys.rules, old.id, &OwnRule::id);
    if (rule == keys.rules.end()) {
      document.remove_rule(++number);
    } else {
      document.change(++number, spell(old), spell(*rule));
    }
  }
  for (const OwnRule& rule : keys.rules) {
    if (std::ranges::count(before.rules, rule.id, &OwnRule::id) == 0) document.add_rule(rule);
  }
  return document.written();
}

std::string without_title(const std::string& settings) {
  key_file::Document document(settings);
  document.set(0, "title", "");
  return document.written();
}

}  // namespace gabarito::authored
