#include <map>
#include <set>

#include "harness/authored/draft/parts.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::drafting {

// No description holds these two control characters in any other place: they are written as escapes.
std::string Marks::make(Kind kind) {
  return std::string{'\1', static_cast<char>(kind)} + std::to_string(++made_) + '\2';
}

std::string Marks::as_count(std::string mark) {
  mark[1] = static_cast<char>(Kind::count);
  return mark;
}

Draft Marks::named(Draft draft) {
  static const text::Pattern mark(R"(\x01(.)(\d+)\x02)");
  static const std::map<char, std::vector<std::string>> stock{{'i', {"a", "b", "c", "d", "e", "f"}},
                                                              {'n', {"n", "m", "k"}},
                                                              {'x', {"x", "y", "z"}},
                                                              {'v', {"v", "w", "u"}},
                                                              {'s', {"s", "t", "r"}},
                                                              {'o', {"op"}}};
  std::string all;
  for (const DraftLine& line : draft) all += line.text;
  const std::vector<text::Match> uses = mark.find_all(all);
  std::set<std::string> counts;
  for (const text::Match& use : uses) {
    if (use.groups[0] == "n") counts.insert(use.groups[1]);
  }
  std::map<std::string, std::string> names;
  std::map<char, std::size_t> taken;
  for (const text::Match& use : uses) {
    if (names.contains(use.groups[1])) continue;
    const char kind = counts.contains(use.groups[1]) ? 'n' : use.groups[0][0];
    const std::vector<std::string>& usual = stock.at(kind);
    const std::size_t index = taken[kind]++;
    names[use.groups[1]] = index < usual.size() ? usual[index] : usual[0] + std::to_string(index + 1);
  }
  const auto rename = [&](std::string& written) {
    for (const text::Match& use : mark.find_all(written))
      written = text::replace_all(written, '\1' + use.groups[0] + use.groups[1] + '\2', names[use.groups[1]]);
  };
  for (DraftLine& line : draft) {
    rename(line.text);
    for (Message& guess : line.guesses) {
      for (auto& argument : guess.arguments) rename(argument.second);
    }
  }
  return draft;
}

}  // namespace gabarito::authored::drafting
