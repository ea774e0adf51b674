#include "harness/judge/probe/prompt.hpp"

#include <algorithm>
#include <set>

#include "harness/data/embedded.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"
#include "harness/text/vocabulary.hpp"
#include "harness/text/words.hpp"

namespace gabarito::judge {
namespace {

constexpr std::size_t most_screen_bytes = 4096;
/// Borders and blank lines aside, this many lines may stand between a menu and its question.
constexpr std::size_t most_lines_after_menu = 2;

/// The names of the lists in prompts.txt that hold a word of the text.
std::set<std::string_view> subjects_of(std::string_view words) {
  static const text::Vocabulary<std::string_view> known = [] {
    std::map<std::string_view, std::string_view> names;
    for (const char* name : {"load", "play", "show", "quit", "avoid", "file", "name", "enter", "input"})
      names[name] = name;
    return text::Vocabulary<std::string_view>(data::embedded("data/prompts.txt"), names);
  }();
  std::set<std::string_view> found;
  for (text::LineReader lines(words); lines.next();) {
    for (const text::Token& token : lines.line()) {
      if (const auto name = token.is_word() ? known.find(token.text) : std::nullopt) found.insert(*name);
    }
  }
  return found;
}

Purpose purpose_of(std::string_view label) {
  // "Novo jogo" starts the first game, while "jogar novamente" and "de novo" start a second.
  static const text::Pattern new_game(R"((?i)^\W*(novo jogo|nova partida|new game)\W*$)");
  if (new_game.is_in(label)) return Purpose::play;
  const std::set<std::string_view> subjects = subjects_of(label);
  for (const auto& [name, purpose] : {std::pair{"avoid", Purpose::avoid},
                                      {"load", Purpose::load},
                                      {"play", Purpose::play},
                                      {"show", Purpose::show},
                                      {"quit", Purpose::quit},
                                      {"file", Purpose::load}}) {
    if (subjects.contains(name)) return purpose;
  }
  return Purpose::unknown;
}

/// As in "1 - Jogar", "[S]air", "a) Abrir  b) Jogar", "digite 0 para sair" and "Jogar (2)".
std::vector<Choice> choices_in(const std::string& line) {
  static const text::Pattern marker(
      R"re([\[(<](\w)[\])>]|\b(\w)(?:\)|\s*[-=:.>\x80-\xFF]+|\s+(?:para|to)\b)|^\W*(\d)\s)re");
  const std::vector<text::Match> markers = marker.find_all(line);
  std::vector<std::size_t> starts;
  starts.reserve(markers.size() + 1);
  for (const text::Match& match : markers) starts.push_back(match.offset);
  starts.push_back(line.size());
  const auto has_word = [](std::string_view part) {
    return std::ranges::count_if(part, text::is_letter) > 1;
  };
  const bool labels_first = !markers.empty() && !has_word(line.substr(markers.back().offset));
  std::vector<Choice> choices;
  for (std::size_t index = 0; index < markers.size(); ++index) {
    const std::size_t begin = !labels_first ? starts[index] : index == 0 ? 0 : starts[index - 1];
    std::string label = line.substr(begin, starts[labels_first ? index : index + 1] - begin);
    const std::string key = text::join(markers[index].groups, "");
    // The key of "[S]air" is part of its word.
    const bool is_in_word =
        label.size() > 3 && label[1] == key[0] && text::is_letter(key[0]) && text::is_lower(label[3]);
    if (!labels_first) label = (is_in_word ? key : "") + label.substr(label.find(key) + (is_in_word ? 2 : 1));
    if (has_word(label)) choices.push_back({key, purpose_of(label)});
  }
  return choices;
}

/// The last block of choices, if some of them are ones that a menu has. A legend of pieces is no menu.
std::vector<Choice> menu_in(std::vector<std::string> lines) {
  std::ranges::reverse(lines);
  std::vector<Choice> menu;
  std::size_t passed = 0;
  for (const std::string& line : lines) {
    const std::vector<Choice> found = choices_in(line);
    const auto is_repeated = [&](const Choice& choice) {
      return std::ranges::count(menu, choice.key, &Choice::key) > 0;
    };
    if (found.empty() ? !menu.empty() || ++passed > most_lines_after_menu
                      : std::ranges::any_of(found, is_repeated))
      break;
    menu.insert(menu.begin(), found.begin(), found.end());
  }
  const bool has_action =
      std::ranges::any_of(menu, [](const Choice& choice) { return choice.purpose != Purpose::unknown; });
  return menu.size() > 1 && has_action ? menu : std::vector<Choice>();
}

std::vector<Choice> yes_or_no_in(const std::string& line) {
  static const text::Pattern answers(R"re((?i)\b(s|y|sim|yes)\s*(?:/|\||,|ou|or)\s*(n|nao|no)\b)re");
  for (const text::Match& match : answers.find_all(line)) {
    const Purpose yes = purpose_of(line.substr(0, match.offset));
    return {{match.groups[0], yes},
            {match.groups[1], yes == Purpose::quit ? Purpose::unknown : Purpose::quit}};
  }
  return {};
}

}  // namespace

Prompt read_prompt(std::string_view screen) {
  using enum Prompt::Kind;
  screen.remove_prefix(screen.size() - std::min(screen.size(), most_screen_bytes));
  // Elsewhere "/n" is taken for a line break that was mistyped.
  static const text::Pattern slash(R"((?i)\b(s|y|sim|yes)(\s*)/(n))");
  std::vector<std::string> lines =
      text::split(text::plain(slash.replace_all(std::string(screen), R"(\1\2 / \3)")), '\n');
  const bool ends_in_mark =
      !lines.empty() && text::trim(lines.back()).find_last_of(":?>") != std::string::npos;
  std::erase_if(lines, [](const std::string& line) { return std::ranges::none_of(line, text::is_letter); });
  if (lines.empty()) return {};
  Prompt prompt{menu, yes_or_no_in(lines.back()), std::string(text::trim(lines.back()))};
  if (prompt.choices.empty()) prompt.choices = menu_in(lines);
  if (!prompt.choices.empty()) return prompt;
  const std::set<std::string_view> subjects = subjects_of(prompt.text);
  prompt.kind = subjects.contains("file")    ? file
                : subjects.contains("input") ? input
                : subjects.contains("enter") ? enter
                : subjects.contains("name")  ? name
                : ends_in_mark               ? unknown
                                             : none;
  return prompt;
}

bool asks_for_one_piece(const std::string& question) {
  static const text::Pattern aside(
      R"re((?i)\b[01]\s*(?:-|\.\.|a|e|to|and|ate)\s*[678]\b|\b(?:ex|exemplo|e\.g|example|like)\b.*|\b(?:peca|piece)\W*\d+|\d+\s+(?:para|to)\b)re");
  static const text::Pattern place(
      R"re((?i)\b(?:coluna|posicao|casa|coordenadas?|column|position|square|coordinates?|(?:qual|nome da) peca|which piece|piece.s name)\b)re");
  static const text::Pattern settled(R"re((?i)\d|\b(?:cada|todas|valores|each|every|all|values)\b)re");
  return place.is_in(question) && !settled.is_in(aside.replace_all(question, " "));
}

}  // namespace gabarito::judge
