#include "harness/authored/kattis/checktestdata.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace kattis {
namespace {

struct Untranslatable {};

struct CtdCommand {
  std::string name;
  std::vector<std::string> arguments{};
};

std::vector<CtdCommand> commands_of(std::string_view script) {
  static const text::Pattern token(R"re(("(?:[^"\\]|\\.)*"|#.*|\w+|\S))re");
  std::vector<CtdCommand> commands;
  int open = 0;
  for (const text::Match& match : token.find_all(script)) {
    const std::string& word = match.groups[0];
    if (word.starts_with('#')) continue;
    if (word == ")" || word == "]") --open;
    if (open == 0 && word != "(" && word != ")") {
      commands.push_back({word});
    } else if (commands.empty() || open < 0) {
      throw Untranslatable{};
    } else if ((open == 0 && word == "(") || (open == 1 && word == ",")) {
      commands.back().arguments.emplace_back();
    } else if (open > 0) {
      if (commands.back().arguments.empty()) throw Untranslatable{};
      commands.back().arguments.back() += word;
    }
    if (word == "(" || word == "[") ++open;
  }
  return commands;
}

class CtdTranslator {
 public:
  CtdTranslator(std::string_view script, std::size_t most_rounds)
      : commands_(commands_of(script)), most_rounds_(most_rounds) {}

  /// Up to the `END` of a loop. `ends_lines`: the loop's separator ends the last line of each round.
  Draft block(int depth = 0, bool ends_lines = false) {
    constexpr int deepest = 20;
    if (depth > deepest) throw Untranslatable{};
    Draft draft;
    while (next_ < commands_.size()) {
      const CtdCommand& command = commands_[next_++];
      if (command.name == "END") break;
      if (command.name == "NEWLINE") {
        end_line(draft);
      } else if (command.name == "SPACE") {
        if (std::exchange(awaits_value_, true)) throw Untranslatable{};
      } else if (command.name == "REP" || command.name == "REPI" || command.name == "WHILE") {
        loop(command, draft, depth);
      } else if (command.name == "ASSERT") {
        assertion(argument(command, 0), draft);
      } else if (command.name == "SET") {
        for (const std::string& assignment : command.arguments) define(assignment);
      } else if (command.name != "EOF" && command.name != "UNSET") {
        add(value(command, ""));
      }
    }
    if (ends_lines) end_line(draft);
    if (!values_.empty()) throw Untranslatable{};
    return draft;
  }

 private:
  static const std::string& argument(const CtdCommand& command, std::size_t index) {
    if (index >= command.arguments.size()) throw Untranslatable{};
    return command.arguments[index];
  }

  bool comes(std::size_t ahead, std::string_view name) const {
    return next_ + ahead < commands_.size() && commands_[next_ + ahead].name == name;
  }

  void add(const std::string& written) {
    if (!std::exchange(awaits_value_, false)) throw Untranslatable{};
    values_.push_back(written);
  }

  void end_line(Draft& draft) {
    if (awaits_value_ && !values_.empty()) throw Untranslatable{};
    draft.push_back({values_.empty() ? "\"\"" : text::join(std::exchange(values_, {}), ", ")});
    for (const std::string& condition : std::exchange(conditions_, {}))
      draft.push_back({"where " + condition});
    awaits_value_ = true;
  }

  /// With the names that the description uses.
  std::string expression(const std::string& source) const {
    static const text::Pattern token(R"re(("[^"]*"|[\d.]+|\w+(?:\[\w+\])?|\S))re");
    std::string written;
    for (const text::Match& match : token.find_all(source)) {
      const std::string& word = match.groups[0];
      written += word == "STRLEN" ? "len" : names_.contains(word) ? names_.at(word) : word;
    }
    return written;
  }

  /// Only a name that is set once can be replaced by its value.
  void define(const std::string& assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos || names_.contains(assignment.substr(0, equals))) throw Untranslatable{};
    const std::string meant = expression(assignment.substr(equals + 1));
    names_[assignment.substr(0, equals)] =
        meant.find_first_of("+-*/%^") == std::string::npos ? meant : "(" + meant + ")";
  }

  void assertion(const std::string& condition, Draft& draft) {
    static const text::Pattern unique(R"(^UNIQUE\((\w+)\)$)");
    for (const text::Match& match : unique.find_all(condition)) {
      std::string* last = !values_.empty() ? &values_.back() : draft.empty() ? nullptr : &draft.back().text;
      if (last == nullptr || !last->starts_with(match.groups[0] + "[") ||
          last->find(", ") != std::string::npos)
        throw Untranslatable{};
      *last += " distinct";
      return;
    }
    if (values_.empty()) return draft.push_back({"where " + expression(condition)});
    conditions_.push_back(expression(condition));
  }

  std::string name_for(const CtdCommand& command, std::size_t index, const std::string& otherwise) {
    const std::string given = index < command.arguments.size() ? command.arguments[index] : otherwise;
    const std::string stem = given.substr(0, given.find('['));
    std::string name = stem;
    for (int more = 2; !taken_.insert(name).second; ++more) name = stem + std::to_string(more);
    if (index < command.arguments.size()) names_[given] = name;
    return name;
  }

  static std::string text_of(const std::string& literal) {
    static const text::Pattern escape(R"(\\(["\\]))");
    if (literal.size() < 2 || !literal.starts_with('"') || !literal.ends_with('"')) throw Untranslatable{};
    return escape.replace_all(literal.substr(1, literal.size() - 2), "\\1");
  }

  std::string real_bound(const std::string& source, std::size_t decimals) const {
    static const text::Pattern plain(R"(^-?\d+(?:\.\d+)?$)");
    std::string bound = expression(source);
    if (!plain.is_in(bound)) return bound;
    if (bound.find('.') == std::string::npos) bound += '.';
    bound.resize(std::max(bound.size(), bound.find('.') + 1 + decimals), '0');
    return bound;
  }

  std::string value(const CtdCommand& command, const std::string& count) {
    if (command.name == "STRING" && count.empty()) return quoted_text(text_of(argument(command, 0)));
    if (command.name == "REGEX") {
      const std::string pattern = text::replace_all(text_of(argument(command, 0)), "/", "\\/");
      return name_for(command, 1, "s") + count + ": /" + pattern + "/";
    }
    if (command.name == "INT") {
      const std::string range = expression(argument(command, 0)) + ".." + expression(argument(command, 1));
      return name_for(command, 2, count.empty() ? "a" : "v") + count + ": int " + range;
    }
    const bool is_precise = command.name == "FLOATP";
    if (!is_precise && command.name != "FLOAT") throw Untranslatable{};
    constexpr int usual_decimals = 6;
    const auto decimals = static_cast<std::size_t>(
        std::clamp(is_precise ? std::atoi(expression(argument(command, 3)).c_str()) : usual_decimals, 1, 30));
    const std::string range =
        real_bound(argument(command, 0), decimals) + ".." + real_bound(argument(command, 1), decimals);
    return name_for(command, is_precise ? 4 : 2, "x") + count + ": real " + range;
  }

  void loop(const CtdCommand& command, Draft& draft, int depth) {
    const std::size_t first = command.name == "REPI" ? 1 : 0;
    const bool until_end = command.name == "WHILE";
    if (until_end && argument(command, 0) != "!ISEOF") throw Untranslatable{};
    const std::string count =
        until_end ? "1.." + std::to_string(most_rounds_) : expression(argument(command, first));
    const std::string separator = command.arguments.size() > first + 1 ? command.arguments[first + 1] : "";
    const bool space_leads = separator.empty() && comes(0, "SPACE") && comes(2, "END") && !values_.empty();
    if (!until_end && (space_leads || (separator == "SPACE" && comes(1, "END")))) {
      if (space_leads) awaits_value_ = true;
      add(value(commands_[next_ + (space_leads ? 1 : 0)], "[" + count + "]"));
      next_ += space_leads ? 3 : 2;
      return;
    }
    if (!values_.empty() || (!separator.empty() && separator != "NEWLINE")) throw Untranslatable{};
    draft.push_back(
        {"repeat " + count, until_end ? std::vector<Message>{{"draft.until-end"}} : std::vector<Message>()});
    append_block(draft, block(depth + 1, !separator.empty()));
    if (separator.empty()) return;
    if (!comes(0, "NEWLINE")) throw Untranslatable{};
    ++next_;
  }

  std::vector<CtdCommand> commands_;
  std::size_t most_rounds_;
  std::size_t next_ = 0;
  /// Of the line so far.
  std::vector<std::string> values_;
  std::vector<std::string> conditions_;
  bool awaits_value_ = true;
  std::map<std::string, std::string> names_;
  std::set<std::string> taken_;
};

}  // namespace
}  // namespace kattis

std::optional<Draft> draft_from_ctd(std::string_view script, std::size_t most_rounds) {
  try {
    return kattis::CtdTranslator(script, most_rounds).block();
  } catch (const kattis::Untranslatable&) {
    return std::nullopt;
  }
}

}  // namespace gabarito::authored
