// Dates, names, graphs and the marks of a grid. A guess stands only if the examples still fit with it.
#include <algorithm>

#include "harness/authored/draft/parts.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"
#include "properties/description/description.hpp"

namespace gabarito::authored::drafting {
namespace {

/// With fewer, two numbers within a bound say too little.
constexpr std::size_t least_edges = 3;
/// The narrowest first. Pairs that keep to none of these may be anything.
constexpr std::array kinds{" tree",   " acyclic",  " simple connected", " simple acyclic directed",
                           " simple", " connected"};

class Refiner {
 public:
  Refiner(Draft draft, const std::vector<std::string>& inputs) : draft_(std::move(draft)), inputs_(inputs) {}

  Draft run() {
    for (std::size_t line = 0; line < draft_.size(); ++line) {
      find_edges(line);
      find_dates(line);
      find_names(line);
      find_marks(line);
    }
    return std::move(draft_);
  }

 private:
  struct Fitted {
    description::Description described;
    std::vector<description::Case> cases;
  };

  std::optional<Fitted> fitted(const Draft& draft) const {
    std::string source;
    for (const DraftLine& line : draft)
      source.append(2 * static_cast<std::size_t>(line.depth), ' ').append(line.text) += '\n';
    auto described = description::Description::parse(source);
    if (!described) return std::nullopt;
    Fitted all{*described, {}};
    for (const std::string& input : inputs_) {
      auto read = described->read(input);
      if (!read) return std::nullopt;
      all.cases.push_back(std::move(*read));
    }
    return all;
  }

  Draft rewritten(std::size_t line, const std::string& before, const std::string& after) const {
    Draft draft = draft_;
    draft[line].text.replace(draft[line].text.find(before), before.size(), after);
    return draft;
  }

  std::vector<std::string> values_of(const std::string& name) {
    if (!plain_) plain_ = fitted(draft_);
    std::vector<std::string> values;
    for (std::size_t index = 0; plain_ && index < plain_->cases.size(); ++index) {
      for (const description::Named& named : plain_->described.values(plain_->cases[index])) {
        if (named.name == name) values.insert(values.end(), named.values.begin(), named.values.end());
      }
    }
    return values;
  }

  /// What was guessed of the names that are gone goes with them.
  void adopt(Draft draft, std::size_t line, Message guess, const std::vector<std::string>& gone = {}) {
    std::vector<Message>& guesses = draft[line].guesses;
    std::erase_if(guesses, [&](Message& old) {
      if (old.key != "draft.bounds")
        return old.arguments.contains("value") && std::ranges::count(gone, old.arguments["value"]) > 0;
      std::vector<std::string> names = text::split(text::replace_all(old.arguments["names"], " ", ""), ',');
      std::erase_if(names, [&](const std::string& name) { return std::ranges::count(gone, name) > 0; });
      old.arguments["names"] = text::join(names, ", ");
      return names.empty();
    });
    guesses.push_back(std::move(guess));
    draft_ = std::move(draft);
    plain_.reset();
  }

  void find_edges(std::size_t line) {
    static const text::Pattern pair(R"(^((\w+): int [\w.-]+, (\w+): int [\w.-]+)(?:,|$))");
    static const text::Pattern whole(R"((\w+): int )");
    const std::vector<text::Match> ends = pair.find_all(draft_[line].text);
    if (ends.empty() || line == 0 || !draft_[line - 1].text.starts_with("repeat ")) return;
    const std::vector<std::string> groups = ends[0].groups;
    // The ends of a range are in order, which an edge would forget.
    const bool is_range = groups[0].find("int " + groups[1] + "..") != std::string::npos ||
                          groups[0].ends_with(".." + groups[1]);
    if (is_range || values_of(groups[1]).size() < least_edges) return;
    std::string earlier;
    for (std::size_t above = 0; above < line; ++above) earlier += draft_[above].text + "\n";
    for (const text::Match& count : whole.find_all(earlier)) {
      const std::string& name = count.groups[0];
      for (const std::string& edge : {"edge 1.." + name, "edge 0.." + name + "-1"}) {
        const auto fits = [&](const std::string& words) {
          return fitted(rewritten(line, groups[0], edge + words));
        };
        const std::optional<Fitted> any = fits("");
        if (!any || !reaches_its_last_vertex(*any)) continue;
        const auto kind =
            std::ranges::find_if(kinds, [&](const char* words) { return fits(words).has_value(); });
        if (kind == kinds.end()) return;
        return adopt(rewritten(line, groups[0], edge + *kind), line, {"draft.graph", {{"name", name}}},
                     {groups[1], groups[2]});
      }
    }
  }

  static bool reaches_its_last_vertex(const Fitted& fitted) {
    std::size_t reaching = 0;
    for (const description::Case& input : fitted.cases) {
      reaching += std::ranges::any_of(fitted.described.graphs(input), [](const description::Graph& graph) {
        return std::ranges::any_of(
            graph.links, [&](const auto& link) { return std::ranges::max(link) + 1 == graph.vertices; });
      });
    }
    return 3 * reaching >= fitted.cases.size();
  }

  /// The values that are written by a pattern, with their names.
  std::vector<text::Match> texts_in(std::size_t line) const {
    static const text::Pattern named(
        R"re((\w+)(?:\[[^\]]*\])?: (/(?:[^/\\]|\\.)*/|"[^"]*"(?: \| "[^"]*")+))re");
    return named.find_all(draft_[line].text);
  }

  void find_dates(std::size_t line) {
    static const text::Pattern written(
        R"(^(?:\d\d?([-/.])\d\d?[-/.](\d{4})|(\d{4})([-/.])\d\d?[-/.]\d\d?)$)");
    for (const text::Match& text : texts_in(line)) {
      const std::vector<std::string> values = values_of(text.groups[0]);
      std::set<std::string> years;
      std::string sign;
      for (const std::string& value : values) {
        for (const text::Match& date : written.find_all(value)) {
          years.insert(date.groups[1] + date.groups[2]);
          sign = date.groups[0] + date.groups[3];
        }
      }
      for (const char* layout :
           {"dd/mm/yyyy", "d/m/yyyy", "yyyy/mm/dd", "yyyy/m/d", "mm/dd/yyyy", "m/d/yyyy"}) {
        if (years.empty()) break;
        Draft draft = rewritten(line, text.groups[1],
                                "date " + *years.begin() + ".." + *years.rbegin() + " " +
                                    quoted_text(text::replace_all(layout, "/", sign)));
        if (!fitted(draft)) continue;
        adopt(std::move(draft), line, {"draft.date", {{"value", text.groups[0]}}});
        break;
      }
    }
    find_dates_in_columns(line);
  }

  void find_dates_in_columns(std::size_t line) {
    static const text::Pattern columns(
        R"(((\w+): int [\w.]+, (\w+): int [\w.]+, (\w+): int ([12]\d{3}\.\.[12]\d{3}))(?:,|$))");
    for (const text::Match& date : columns.find_all(draft_[line].text)) {
      Draft draft =
          rewritten(line, date.groups[0], date.groups[1] + ": date " + date.groups[4] + " \"d m yyyy\"");
      if (values_of(date.groups[1]).size() > 1 && fitted(draft))
        adopt(std::move(draft), line, {"draft.date", {{"value", date.groups[1]}}},
              {date.groups[2], date.groups[3]});
    }
  }

  void find_names(std::size_t line) {
    static const std::string word = R"((?:[A-Z]|\xC3[\x80-\x9E])(?:[a-z]|\xC3[\x9F-\xBF])+)";
    static const text::Pattern person("^" + word + "(?: (?:d[aeo]s? |e )?" + word + ")*$");
    for (const text::Match& text : texts_in(line)) {
      const std::vector<std::string> values = values_of(text.groups[0]);
      const auto has_space = [](const std::string& value) { return value.find(' ') != std::string::npos; };
      if (!text.groups[1].starts_with('/') || std::ranges::none_of(values, has_space) ||
          !std::ranges::all_of(values, [](const std::string& value) { return person.is_in(value); }))
        continue;
      const auto [least, most] = std::ranges::minmax(values, {}, &std::string::size);
      const auto letters = std::ranges::count_if(least, [](char byte) { return (byte & 0xC0) != 0x80; });
      for (const std::ptrdiff_t fewest : {letters, std::ptrdiff_t{1}}) {
        Draft draft = rewritten(line, text.groups[1],
                                "name " + std::to_string(fewest) + ".." + std::to_string(most.size()));
        if (line + 1 < draft.size() && draft[line + 1].text.starts_with("where len(" + text.groups[0] + ")"))
          draft.erase(draft.begin() + static_cast<std::ptrdiff_t>(line) + 1);
        if (!fitted(draft)) continue;
        adopt(std::move(draft), line, {"draft.name", {{"value", text.groups[0]}}});
        break;
      }
    }
  }

  /// A character that each grid has once, such as its start.
  void find_marks(std::size_t line) {
    static const text::Pattern row(R"(^(\w+): /(\[.*\])(\{\w+\})/$)");
    const std::vector<text::Match> match = row.find_all(draft_[line].text);
    const bool is_last = line + 1 == draft_.size() || draft_[line + 1].depth < draft_[line].depth;
    if (match.empty() || line == 0 || !draft_[line - 1].text.starts_with("repeat ") || !is_last) return;
    const std::string& name = match[0].groups[0];
    const std::string cells = text::join(values_of(name), "");
    const std::set<char> alphabet(cells.begin(), cells.end());
    constexpr std::size_t most_kinds = 8;
    if (alphabet.size() > most_kinds) return;
    const auto with_mark = [&](Draft draft, char mark) {
      draft.insert(draft.begin() + static_cast<std::ptrdiff_t>(line) + 1,
                   {"where count(" + name + ", " + quoted_text({&mark, 1}) + ") == 1",
                    {{"draft.once", {{"value", {mark}}}}},
                    draft[line].depth - 1});
      return draft;
    };
    std::string own = "[";
    for (const char cell : alphabet)
      own.append(text::is_letter(cell) || text::is_digit(cell) || cell == '.' || cell == '#' ? "" : "\\") +=
          cell;
    for (const char mark : alphabet) {
      if (inputs_.size() < 2 && !text::is_upper(mark)) continue;
      // Letters that mark places do not stand for the whole alphabet.
      const bool is_first = draft_[line].text.find(match[0].groups[1]) != std::string::npos;
      Draft draft = with_mark(is_first ? rewritten(line, match[0].groups[1], own + "]") : draft_, mark);
      if (fitted(draft)) draft_ = std::move(draft);
    }
  }

  Draft draft_;
  const std::vector<std::string>& inputs_;
  /// The examples as the draft so far reads them.
  std::optional<Fitted> plain_;
};

}  // namespace

Draft with_structures(Draft draft, const std::vector<std::string>& inputs) {
  return Refiner(std::move(draft), inputs).run();
}

}  // namespace gabarito::authored::drafting
