// A description from the statements with which a solution reads its input.
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "harness/authored/draft/draft.hpp"
#include "harness/authored/draft/statements.hpp"
#include "harness/data/embedded.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace drafting {
namespace {

/// The entry of reads.toml at a dotted path.
std::string reads_entry(const std::string& path) {
  static const toml::table table = toml::parse(data::embedded("data/reads.toml"));
  return table.at_path(path).value_or(std::string());
}

/// What the groups of the first match hold, joined.
std::optional<std::string> captured(const std::string& expression, std::string_view in) {
  const std::vector<text::Match> matches = text::Pattern(expression).find_all(in);
  return matches.empty() ? std::nullopt : std::optional(text::join(matches.front().groups, ""));
}

bool has(const std::string& expression, std::string_view in) { return text::Pattern(expression).is_in(in); }

/// Of `&v[i]` and `p.age`, `v` and `age`.
std::string variable_in(const std::string& target) {
  return captured(R"(([A-Za-z_]\w*)(?:\[.*\])*\)*$)", target).value_or("x");
}

struct Value {
  std::string variable;
  /// A key of the table `type`.
  std::string kind;
  /// For a list: a variable or a number.
  std::string count{};
  /// For a line of one value, which may be run together with the next: it was read whatever the spacing.
  bool is_loose = false;
  /// For a fixed text.
  std::string fixed{};
};

/// One line of input, or a `repeat`, `either` or `or` with its lines.
struct Item {
  std::vector<Value> values{};
  std::string keyword{};
  std::string count{};
  std::vector<Item> body{};
  std::vector<Message> guesses{};
};
using Items = std::vector<Item>;

const std::string literal_pattern = R"((-?\d+|"[^"\\]+"|'[^'\\]+'))";

std::string unquoted(const std::string& literal) {
  return literal.ends_with('"') || literal.ends_with('\'') ? literal.substr(1, literal.size() - 2) : literal;
}

/// Finds the literal with which a variable is compared for equality.
std::string comparison_with(const std::string& variable) {
  return R"(\b)" + variable + R"((?:\[0\])?(?:[=!]=|\.equals\(|,))" + literal_pattern;
}

class ReadWalker {
 public:
  explicit ReadWalker(const std::vector<source::LexedFile>& files) {
    for (const source::LexedFile& file : files)
      std::ranges::move(statements_of(file), std::back_inserter(top_));
    survey(top_);
  }

  Draft draft() {
    Items items = walk(top_);
    for (const char* entry : {"main", "Main"}) {
      if (items.empty() && functions_.contains(entry)) items = walk(functions_.at(entry)->body);
    }
    return write(items);
  }

 private:
  static std::optional<std::string> defined_by(const Statement& statement) {
    if (statement.body.empty() ||
        has(R"(^(?:if|elif|else|for|while|switch|do|with|except|catch|try)\b)", statement.text))
      return std::nullopt;
    return captured(R"(^[^=(]*?(\w+)\()", statement.text);
  }

  void survey(const std::vector<Statement>& statements) {
    for (const Statement& statement : statements) {
      all_text_ += statement.text + "\n";
      if (const auto name = defined_by(statement)) functions_[*name] = &statement;
      survey(statement.body);
    }
  }

  std::string declared_kind(const std::string& variable) const {
    const std::string type =
        captured(R"(\b(int|long|short|unsigned|size_t|double|float|char|string)\b(?:[^()\n]|\(\w*\))*?\b)" +
                     variable + R"(\b)",
                 all_text_)
            .value_or("int");
    if (type == "char") return has(R"(\bchar\b.*\b)" + variable + R"(\[)", all_text_) ? "word" : "character";
    return type == "string" ? "word" : type == "double" || type == "float" ? "real" : "int";
  }

  static std::vector<Value> scanned(const std::string& format, const std::string& arguments) {
    static const text::Pattern conversion(R"(%(\*?)\d*[hlLzjt]*([a-zA-Z]|\[[^\]]*\]))");
    const std::vector<std::string> targets = text::split(arguments, ',');
    std::vector<Value> values;
    for (const text::Match& match : conversion.find_all(format)) {
      if (!match.groups[0].empty()) continue;
      const char letter = match.groups[1][0];
      const char* kind = letter == '['                                                       ? "line"
                         : letter == 's'                                                     ? "word"
                         : letter == 'c'                                                     ? "character"
                         : std::string_view("fegFEG").find(letter) != std::string_view::npos ? "real"
                                                                                             : "int";
      values.push_back(
          {values.size() < targets.size() ? variable_in(targets[values.size()]) : "x", kind, "", true});
    }
    return values;
  }

  Item line_read(const std::string& code, const std::string& assigned) {
    std::string kind;
    for (const char* number : {"int", "real"}) {
      if (has(reads_entry(std::string("conversion.") + number), code)) kind = number;
    }
    const auto target = captured(R"(\bf?gets\((\w+)|\bgetline\([\w:]*cin,(\w+)|^(\w+)\.append\()", code);
    const std::string variable = target.value_or(variable_in(assigned));
    if (kind.empty() && has(R"(\b(?:int|atoi|parseInt)\()" + variable + R"([).])", all_text_)) kind = "int";
    if (!has(reads_entry("split"), code)) return {{{variable, kind.empty() ? "line" : kind}}};
    if (kind.empty())
      kind = has(R"(\b(?:int|parseInt|Parse)\()" + variable + R"(\[)", all_text_) ? "int" : "word";
    Item item;
    const std::vector<std::string> names = text::split(assigned, ',');
    if (names.size() > 1) {
      for (const std::string& name : names) {
        const std::string own = variable_in(name);
        item.values.push_back({own, has(R"(\bint\()" + own + R"(\))", all_text_)     ? "int"
                                    : has(R"(\bfloat\()" + own + R"(\))", all_text_) ? "real"
                                                                                     : kind});
      }
      return item;
    }
    // Words that are only ever taken by their places are columns.
    for (int place = 0; place < most_columns && !has(R"(\b)" + variable + R"((?:\[\D|[),:]|\n))", all_text_);
         ++place) {
      const std::string word = variable + R"(\[)" + std::to_string(place) + R"(\])";
      if (!has(R"(\b)" + word, all_text_)) break;
      item.values.push_back({variable, has(R"(\b(?:int|parseInt|Parse)\()" + word, all_text_) ||
                                               has(reads_entry("conversion.int"), code)
                                           ? "int"
                                       : kind == "int" ? "word"
                                                       : kind});
    }
    if (!item.values.empty()) return item;
    item.values = {{variable, kind, last_integer_.empty() ? "3" : last_integer_}};
    item.guesses = {{"draft.read-split"}};
    return item;
  }

  /// What the statement itself reads, if anything.
  std::optional<Item> read_by(const std::string& code) {
    static const text::Pattern scan(
        R"re(\b(?:scanf(?:_s)?\(|fscanf\(stdin,)"((?:[^"\\]|\\.)*)",((?:[^()]|\([^()]*\))*)\))re");
    static const text::Pattern extraction(R"(>>((?:[\w.]|->|\[[^\]]*\])+))");
    const std::string assigned = captured(R"(^(?:while ?\(+|if\(+)?([^=]*?):?=[^=])", code).value_or("x");
    Item item;
    for (const text::Match& match : scan.find_all(code))
      std::ranges::move(scanned(match.groups[0], match.groups[1]), std::back_inserter(item.values));
    if (has(R"(\bcin>>)", code)) {
      for (const text::Match& match : extraction.find_all(code)) {
        const std::string variable = variable_in(match.groups[0]);
        if (variable != "ws") item.values.push_back({variable, declared_kind(variable), "", true});
      }
    }
    for (const char* kind : {"int", "real", "word", "character"}) {
      const auto calls = text::Pattern(R"((?:(\w+)(?:\[[^=]*\])?=)?\w*(?:)" +
                                       reads_entry(std::string("value.") + kind) + ")")
                             .find_all(code);
      for (const text::Match& call : calls)
        item.values.push_back({call.groups[0].empty() ? "x" : call.groups[0], kind, "", true});
    }
    // A read whose value is thrown away only passes the end of a line, or waits for a key.
    if (has(R"(^(?:getchar\(\)|\w+\.(?:nextLine|get)\(\))$)", code)) return std::nullopt;
    if (has(reads_entry("all_words"), code))
      return Item{{},
                  "repeat",
                  "",
                  {{{{variable_in(assigned), has(R"(\bint\b)", code) ? "int" : "word"}}}},
                  {{"draft.until-end"}}};
    if (item.values.empty() && has(reads_entry("line"), code)) item = line_read(code, assigned);
    if (item.values.empty()) return std::nullopt;
    for (const Value& value : item.values) {
      if (value.kind != "int" || !value.count.empty()) continue;
      integers_.insert(value.variable);
      last_integer_ = value.variable;
    }
    return item;
  }

  /// The variable or the number that tells how often a loop runs; empty if none is known.
  std::string count_of_loop(const std::string& head) const {
    std::string count =
        captured(
            R"(^for\([^;]*;\w+<=?(\w+);|\brange\((?:[01],)?(\w+)(?:\+1)?\)|^while\((\w+)--|^for\([^;]*=(\w+);\w+>|^while ?\(?\w+<=?(\w+)\)?$)",
            head)
            .value_or("");
    if (parameters_.contains(count)) count = parameters_.at(count);
    if (count.empty() || integers_.contains(count)) return count;
    if (text::is_digit(count[0])) return count;
    return captured(R"((?m)^#define )" + count + R"( (\d+)$|\b)" + count + R"(=(\d+)$)", all_text_)
        .value_or("");
  }

  static std::optional<std::string> sentinel_of(const Statement& loop, const std::string& variable) {
    std::string tests = loop.text;
    for (const Statement& inner : loop.body) {
      const auto leaves = [](const Statement& one) { return has(R"(^(?:break|return)\b)", one.text); };
      if (std::ranges::any_of(inner.body, leaves) && inner.text.starts_with("if")) tests += "\n" + inner.text;
    }
    if (const auto literal = captured(comparison_with(variable), tests)) return unquoted(*literal);
    if (has(R"(\b)" + variable + R"((?:>=|<)0\b)", tests)) return "-1";
    if (has(R"(\b)" + variable + R"((?:>|<=)0\b|(?:&&|while\(|!))" + variable + R"(\))", tests)) return "0";
    return std::nullopt;
  }

  void add_loop(const Statement& loop, Items& items) {
    std::string count = count_of_loop(loop.text);
    Items body;
    if (const auto line = captured(reads_entry("all_lines"), loop.text)) {
      const auto uses = [&](const Statement& one) { return has(R"(\b)" + *line + R"(\b)", one.text); };
      const auto use = std::ranges::find_if(loop.body, uses);
      const std::string code = use == loop.body.end() ? "" : use->text;
      body.push_back(line_read(code, captured(R"(^([\w,]*)=[^=])", code).value_or(*line)));
    } else if (has(R"(\brange\(int\()", loop.text) && has(reads_entry("line"), loop.text)) {
      count = "n";
      items.push_back({{{count, "int"}}});
    } else if (const std::optional<Item> item = read_by(loop.text)) {
      body.push_back(*item);
    }
    std::ranges::move(walk(loop.body), std::back_inserter(body));
    if (body.empty()) return;
    Value* const only = body.size() == 1 && body[0].values.size() == 1 && body[0].values[0].is_loose
                            ? body[0].values.data()
                            : nullptr;
    if (only != nullptr && !count.empty() && (only->kind == "int" || only->kind == "real")) {
      *only = {only->variable, only->kind, count};
      return items.push_back({{*only}, "", "", {}, {{"draft.read-list"}}});
    }
    if (!count.empty()) return items.push_back({{}, "repeat", count, body});
    if (!body[0].values.empty() && body[0].values[0].kind == "character" && has("getc|get\\(", all_text_))
      return items.push_back({{{"text", "line"}}, "", "", {}, {{"draft.read-characters"}}});
    // A read just before the loop, which the loop repeats at its end, is the first line of each round.
    if (!items.empty() && !items.back().values.empty() && !body.back().values.empty() &&
        items.back().values[0].variable == body.back().values[0].variable) {
      items.pop_back();
      std::rotate(body.begin(), body.end() - 1, body.end());
    }
    const std::vector<Value> first =
        body[0].keyword == "either" ? std::vector{body[0].body[0].values[0]} : body[0].values;
    const auto sentinel = first.empty() ? std::nullopt : sentinel_of(loop, first[0].variable);
    items.push_back(
        {{},
         "repeat",
         "",
         body,
         {sentinel ? Message{"draft.sentinel", {{"line", *sentinel}}} : Message{"draft.until-end"}}});
    if (sentinel) items.push_back({std::vector(first.size(), Value{"", "", "", false, *sentinel})});
  }

  /// The statements under each literal that an `if` or a `switch` compares the variable with.
  static std::vector<std::pair<std::string, std::vector<Statement>>> branches_of(
      const Statement& statement, const std::string& variable) {
    std::vector<std::pair<std::string, std::vector<Statement>>> branches;
    if (has(R"(^switch\()" + variable + R"((?:\[0\])?\))", statement.text)) {
      for (const Statement& inner : statement.body) {
        if (const auto label = captured("^case ?" + literal_pattern, inner.text)) {
          branches.emplace_back(unquoted(*label), std::vector<Statement>());
        } else if (!branches.empty()) {
          branches.back().second.push_back(inner);
        }
      }
    } else if (has("^(?:else if|elif|if)\\b", statement.text) && !has("!=", statement.text)) {
      const auto literal = captured(comparison_with(variable), statement.text);
      const bool leaves = !statement.body.empty() && statement.body.back().text == "break";
      if (literal && !leaves) branches.emplace_back(unquoted(*literal), statement.body);
    }
    return branches;
  }

  /// Makes commands of a value that decides what is read next. Returns the statements that it has described.
  std::set<const Statement*> add_commands(std::span<const Statement> rest, Items& items) {
    const Value command = items.back().values[0];
    Items choices;
    std::set<const Statement*> described;
    bool reads = false;
    for (const Statement& statement : rest) {
      for (const auto& [word, statements] : branches_of(statement, command.variable)) {
        Items lines = walk(statements);
        reads = reads || !lines.empty();
        const bool joins = command.is_loose && !lines.empty() && !lines[0].values.empty();
        if (!joins) lines.insert(lines.begin(), Item{});
        lines[0].values.insert(lines[0].values.begin(), {command.variable, "", "", false, word});
        choices.push_back({{}, choices.empty() ? "either" : "or", "", lines});
        described.insert(&statement);
      }
    }
    if (!reads || choices.size() < 2) return {};
    choices[0].guesses = {{"draft.commands"}};
    items.pop_back();
    std::ranges::move(choices, std::back_inserter(items));
    return described;
  }

  void add_calls(const std::string& code, Items& items) {
    if (has(R"(^(?:[\w:<>]+[ *&])+\w+\()", code) && !code.starts_with("return "))
      return;  // It only declares one.
    static const text::Pattern call(R"((\w+)\(([^()]*)\))");
    for (const text::Match& match : call.find_all(code)) {
      const auto function = functions_.find(match.groups[0]);
      if (function == functions_.end() || ++calls_ > most_calls || !entered_.insert(function->first).second)
        continue;
      const auto names = text::split(captured(R"(\((.*)\))", function->second->text).value_or(""), ',');
      const auto arguments = text::split(match.groups[1], ',');
      for (std::size_t index = 0; index < std::min(names.size(), arguments.size()); ++index)
        parameters_[variable_in(names[index])] = arguments[index];
      std::ranges::move(walk(function->second->body), std::back_inserter(items));
      entered_.erase(function->first);
    }
  }

  Items walk(std::span<const Statement> statements) {
    Items items;
    std::set<const Statement*> described;
    for (std::size_t index = 0; index < statements.size(); ++index) {
      const Statement& statement = statements[index];
      if (described.contains(&statement) || defined_by(statement)) continue;
      if (has(R"(^(?:for|while|do)\b)", statement.text)) {
        add_loop(statement, items);
        continue;
      }
      const std::string rounds =
          has(R"(\bfor \w+ in range\()", statement.text) ? count_of_loop(statement.text) : "";
      if (const std::optional<Item> item = read_by(statement.text)) {
        items.push_back(rounds.empty() ? *item : Item{{}, "repeat", rounds, {*item}});
        if (items.back().values.size() == 1)
          described.merge(add_commands(statements.subspan(index + 1), items));
      }
      add_calls(statement.text, items);
      Items inner = walk(statement.body);
      if (!inner.empty() && has(R"(^(?:if|elif|else|switch)\b)", statement.text) &&
          !has("__name__", statement.text))
        inner[0].guesses.push_back({"draft.read-sometimes", {{"line", std::to_string(statement.line)}}});
      std::ranges::move(inner, std::back_inserter(items));
    }
    return items;
  }

  static bool counts_in(const Items& items, const std::string& variable) {
    return std::ranges::any_of(items, [&](const Item& item) {
      return item.count == variable || std::ranges::count(item.values, variable, &Value::count) > 0 ||
             counts_in(item.body, variable);
    });
  }

  std::string type_of(const Value& value, bool counts) const {
    std::set<std::string> choices;
    if (value.kind == "word" || value.kind == "character" || value.kind == "line") {
      for (const text::Match& match : text::Pattern(comparison_with(value.variable)).find_all(all_text_)) {
        if (unquoted(match.groups[0]) != match.groups[0])
          choices.insert(quoted_text(unquoted(match.groups[0])));
      }
    }
    if (choices.size() > 1) return text::join({choices.begin(), choices.end()}, " | ");
    return reads_entry("type." + (counts && value.kind == "int" ? "count" : value.kind));
  }

  /// `names` has the description's name for each variable that is in reach.
  Draft write(const Items& items, std::map<std::string, std::string> names = {}) {
    static const std::set<std::string> reserved{"int", "real", "word", "line",   "repeat",   "either",
                                                "or",  "and",  "not",  "where",  "len",      "sum",
                                                "min", "max",  "abs",  "sorted", "distinct", "_"};
    const auto name_of = [&](const std::string& count, const char* otherwise) -> std::string {
      return names.contains(count)                        ? names.at(count)
             : !count.empty() && text::is_digit(count[0]) ? count
                                                          : otherwise;
    };
    Draft draft;
    for (const Item& item : items) {
      std::vector<std::string> parts;
      for (const Value& value : item.values) {
        if (!value.fixed.empty()) {
          parts.push_back(quoted_text(value.fixed));
          continue;
        }
        std::string name = value.variable;
        for (int more = 2; reserved.contains(name) || !taken_.insert(name).second; ++more)
          name = value.variable + std::to_string(more);
        const std::string count = value.count.empty() ? "" : "[" + name_of(value.count, "3") + "]";
        parts.push_back(name + count + ": " +
                        type_of(value, count.empty() && counts_in(items, value.variable)));
        if (count.empty() && value.kind == "int") names[value.variable] = name;
      }
      draft.push_back({item.keyword == "repeat" ? "repeat " + name_of(item.count, "1..10")
                                                : item.keyword + text::join(parts, ", "),
                       item.guesses});
      append_block(draft, write(item.body, names));
    }
    return draft;
  }

  static constexpr int most_calls = 500;
  static constexpr int most_columns = 10;

  std::vector<Statement> top_;
  std::string all_text_;
  std::map<std::string, const Statement*> functions_;
  std::set<std::string> entered_;
  int calls_ = 0;
  std::map<std::string, std::string> parameters_;
  std::set<std::string> integers_;
  std::string last_integer_;
  std::set<std::string> taken_;
};

}  // namespace
}  // namespace drafting

Draft draft_from_reads(const std::vector<source::LexedFile>& files) {
  return drafting::ReadWalker(files).draft();
}

}  // namespace gabarito::authored
