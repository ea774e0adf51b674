#include "harness/site/pages/exercises/controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "harness/authored/folder/keys.hpp"
#include "harness/authored/folder/sentence.hpp"
#include "harness/authored/wording.hpp"
#include "harness/sheets/table.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace controls {
namespace {

using authored::OwnRule;

constexpr const char* key_file = "exercise.toml";
constexpr const char* new_rule = "new-rule";

/// As a field of one line gives it back.
std::string on_one_line(const std::string& words) {
  return text::printable(text::replace_all(words, "\n", " "));
}

/// The other language's field is empty if it says the same.
void add_wording(Fields& fields, const std::string& stem, const authored::Wording& wording,
                 const std::string& language) {
  for (const auto& [own, words] : wording)
    fields[fmt::format("{}-{}", stem, own)] =
        own == language || words != wording.at(language) ? on_one_line(words) : "";
}

void add_rule(Fields& fields, const std::string& stem, const OwnRule& rule, const std::string& language) {
  add_wording(fields, stem + ".text", rule.text, language);
  fields[stem + ".points"] = std::to_string(rule.points);
  fields[stem + ".counts"] = rule.points == 0 ? "optional" : rule.partial ? "share" : "whole";
  if (rule.tests.empty()) fields[stem + ".when"] = on_one_line(rule.when);
}

std::string margin_text(std::optional<double> margin) {
  if (margin.value_or(0) == 0) return "";
  std::array<char, 400> digits{};
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), *margin, std::chars_format::fixed).ptr};
}

Error refusal(const std::string& key, const std::string& typed) {
  return wrong_call({key, {{"word", text::clip(text::printable(typed), 60)}}});
}

std::optional<double> typed_margin(const Merge& form, const std::string& field, double past) {
  const std::string word(text::trim(form.value(field)));
  if (word.empty()) return std::nullopt;
  const std::optional<double> margin = sheets::parse_decimal(word);
  if (!margin || *margin >= past) throw refusal("refusal." + field, word);
  return margin;
}

compare::Tolerance typed_tolerance(const Merge& form) {
  const bool is_chosen = form.is_typed("tolerance");
  if (is_chosen && form.value("tolerance") == "usual") return {};
  if (is_chosen && form.value("tolerance") == "none") return {0.0};
  // To type a margin is to choose one.
  const compare::Tolerance tolerance{typed_margin(form, "tolerance-absolute", HUGE_VAL),
                                     typed_margin(form, "tolerance-relative", 1)};
  if (!tolerance.is_declared()) throw wrong_call({"refusal.no-margin"});
  return tolerance;
}

std::vector<std::string> parts_between(const text::Pattern& gap, const std::string& words) {
  std::vector<std::string> parts;
  for (const std::string& part : text::split(gap.replace_all(words, "\n"), '\n')) {
    if (!text::trim(part).empty()) parts.emplace_back(text::trim(part));
  }
  return parts;
}

std::vector<std::vector<std::string>> typed_groups(const std::string& lines) {
  static const text::Pattern spaced(" = ");
  static const text::Pattern any("[=,;]");
  std::vector<std::vector<std::string>> groups;
  for (const std::string& line : text::split(lines, '\n')) {
    if (text::trim(line).empty()) continue;
    // Between spaced signs, a member may have a comma of its own.
    groups.push_back(parts_between(spaced.is_in(line) ? spaced : any, line));
    if (groups.back().size() < 2) throw refusal("refusal.lone-word", line);
  }
  if (groups.size() > authored::most_groups)
    throw refusal("refusal.many-groups", std::to_string(authored::most_groups));
  return groups;
}

std::vector<std::string> typed_forbidden(const std::string& line) {
  static const text::Pattern item(R"((import )? *([^\s,;]+))");
  std::vector<std::string> words;
  for (const text::Match& match : item.find_all(line)) words.push_back(match.groups[0] + match.groups[1]);
  for (const std::string& word : words) {
    if (!authored::can_be_forbidden(word)) throw refusal("refusal.not-forbiddable", word);
  }
  return words;
}

OwnRule typed_rule(const Visit& visit, const Merge& form, const std::string& stem, OwnRule rule) try {
  if (form.has_typed(stem + ".text")) rule.text = typed_wording(form, stem + ".text");
  if (rule.text.empty()) throw wrong_call({"refusal.rule-without-text"});
  if (form.is_typed(stem + ".when")) rule.when = text::trim(form.value(stem + ".when"));
  if (rule.when.empty() && rule.tests.empty()) throw wrong_call({"refusal.rule-without-condition"});
  const std::string counts = form.is_typed(stem + ".counts") ? form.value(stem + ".counts") : "";
  if (counts == "optional") {
    rule.points = 0;
    return rule;
  }
  if (!counts.empty()) rule.partial = counts == "share";
  if (form.is_typed(stem + ".points"))
    rule.points =
        visit.number(stem + ".points", "site.control-points", 0, authored::most_points).value_or(-1);
  if (rule.points < (counts.empty() ? 0 : 1)) throw wrong_call({"refusal.rule-without-points"});
  return rule;
} catch (const Error& error) {
  Message message = error.message();
  message.arguments["where"] = control_label(stem, visit.say());
  throw wrong_call(message);
}

std::string free_id(const std::vector<OwnRule>& rules) {
  const auto lower_id = [](const OwnRule& rule) { return text::lower_case(rule.id); };
  int number = 1;
  while (std::ranges::count(rules, "r" + std::to_string(number), lower_id) > 0) ++number;
  return "R" + std::to_string(number);
}

std::vector<OwnRule> typed_rules(const Visit& visit, const Merge& form, const std::vector<OwnRule>& all,
                                 std::size_t written) {
  std::vector<OwnRule> rules;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const std::string stem = field_of(all[index]);
    if (!form.is_removed(stem) && (index < written || form.has_typed(stem + ".")))
      rules.push_back(typed_rule(visit, form, stem, all[index]));
  }
  if (form.has_typed(new_rule))
    rules.push_back(
        typed_rule(visit, form, new_rule, {.id = free_id(all), .text = {}, .points = -1, .when = ""}));
  if (rules.size() > authored::most_rules)
    throw refusal("refusal.many-rules", std::to_string(authored::most_rules));
  return rules;
}

}  // namespace
}  // namespace controls

authored::Keys keys_of(const course::Edit& edit) {
  if (std::ranges::count(edit.contents.passed_over, controls::key_file) > 0)
    throw wrong_call({"refusal.unread-files", {{"names", controls::key_file}}});
  return authored::keys_in(course::text_in(edit.contents, controls::key_file), edit.name);
}

void set_keys(course::Edit& edit, const authored::Keys& keys) {
  const std::string before = course::text_in(edit.contents, controls::key_file);
  if (std::string after = authored::with_keys(before, keys); after != before)
    course::put_file(edit.contents, {controls::key_file, std::move(after)});
}

authored::Wording title_in(const course::Edit& edit) {
  authored::Folder folder{.path = edit.name, .id = edit.name};
  for (const std::string language : {"en", "pt"}) {
    for (const std::string& path : {std::string("statement.md"), "statement." + language + ".md"}) {
      if (const std::string said = course::text_in(edit.contents, path); !said.empty())
        folder.statement[language] = said;
    }
  }
  folder.statement = authored::completed(folder.statement);
  try {
    folder.title = keys_of(edit).title;
  } catch (const Error&) {
    folder.title.clear();
  }
  return {{"en", authored::title_of(folder, "en")}, {"pt", authored::title_of(folder, "pt")}};
}

std::vector<authored::OwnRule> rules_in(const course::Edit& edit, const authored::Keys& keys) {
  using authored::OwnRule;
  std::vector<OwnRule> rules = keys.rules;
  const std::string derived = edit.verification ? View::parse(*edit.verification).value("derived", "") : "";
  for (const OwnRule& rule : authored::keys_in(derived, "").rules) {
    if (std::ranges::count(rules, rule.tests, &OwnRule::tests) +
            std::ranges::count(rules, rule.id, &OwnRule::id) ==
        0)
      rules.push_back(rule);
  }
  return rules;
}

Fields control_fields(const authored::Keys& keys, const std::string& language) {
  using namespace controls;
  const auto& [absolute, relative] = keys.terms.tolerance;
  const bool has_margin = absolute.value_or(0) + relative.value_or(0) > 0;
  std::string same;
  for (const std::vector<std::string>& group : keys.terms.same)
    same += on_one_line(text::join(group, " = ")) + "\n";
  Fields fields{{"output", keys.by_values ? "values" : "exact"},
                {"same", same},
                {"tolerance", has_margin             ? "margin"
                              : absolute || relative ? "none"
                                                     : "usual"},
                {"tolerance-absolute", margin_text(absolute)},
                {"tolerance-relative", margin_text(relative)},
                {"forbid", text::join(keys.forbid, ", ")}};
  add_rule(fields, new_rule, {.id = "", .text = {{"en", ""}, {"pt", ""}}, .points = 1, .when = ""}, language);
  fields[std::string(new_rule) + ".points"] = "";
  return fields;
}

Fields rule_fields(const std::vector<authored::OwnRule>& rules, const std::string& language) {
  Fields fields;
  for (const authored::OwnRule& rule : rules) controls::add_rule(fields, field_of(rule), rule, language);
  return fields;
}

Fields title_fields(const course::Edit& edit, const std::string& language) {
  Fields fields;
  controls::add_wording(fields, "title", title_in(edit), language);
  return fields;
}

bool changes_keys(const Visit& visit, const Merge& form) {
  const auto is_typed = [&](const char* prefix) { return form.has_typed(prefix); };
  const auto removes_rule = [](const auto& field) { return field.first.starts_with("remove-rule."); };
  return std::ranges::any_of(std::array{"output", "same", "tolerance", "forbid", "rule.", controls::new_rule},
                             is_typed) ||
         std::ranges::any_of(visit.request.fields, removes_rule);
}

authored::Keys typed_keys(const Visit& visit, const course::Edit& edit, const Merge& form) {
  using namespace controls;
  authored::Keys keys = keys_of(edit);
  if (form.is_typed("output")) keys.by_values = form.value("output") == "values";
  if (form.is_typed("same")) keys.terms.same = typed_groups(form.value("same"));
  if (form.has_typed("tolerance")) keys.terms.tolerance = typed_tolerance(form);
  if (form.is_typed("forbid")) keys.forbid = typed_forbidden(form.value("forbid"));
  keys.rules = typed_rules(visit, form, rules_in(edit, keys), keys.rules.size());
  return keys;
}

authored::Wording typed_wording(const Merge& form, const std::string& stem) {
  authored::Wording wording;
  for (const std::string language : {"en", "pt"}) {
    if (const std::string words(text::trim(form.value(fmt::format("{}-{}", stem, language)))); !words.empty())
      wording[language] = words;
  }
  return authored::completed(wording);
}

std::string control_label(const std::string& field, const Phrasebook& say) {
  static const std::map<std::string, std::string> labels{
      {"output", "site.control-output"},
      {"same", "site.control-same"},
      {"tolerance", "site.control-tolerance"},
      {"tolerance-absolute", "site.control-tolerance-absolute"},
      {"tolerance-relative", "site.control-tolerance-relative"},
      {"forbid", "site.control-forbid"},
      {"title-en", "site.control-title-en"},
      {"title-pt", "site.control-title-pt"},
      {controls::new_rule, "site.control-new-rule"},
      {"text-en", "site.control-text-en"},
      {"text-pt", "site.control-text-pt"},
      {"points", "site.control-points"},
      {"counts", "site.control-counts"},
      {"when", "site.control-when"}};
  std::vector<std::string> said;
  bool is_id = false;
  for (const std::string& part : text::split(field, '.')) {
    if (is_id) {
      said.push_back(say("site.rule-named", {{"rule", part}}));
    } else if (labels.contains(part)) {
      said.push_back(say(labels.at(part)));
    }
    is_id = !is_id && part == "rule";
  }
  return text::join(said, " · ");
}

std::string control_value(const std::string& field, const std::string& value, const Phrasebook& say) {
  return field == "output" || field == "tolerance" || field.ends_with(".counts") ? say("choice." + value)
                                                                                 : value;
}

}  // namespace gabarito::site::pages
