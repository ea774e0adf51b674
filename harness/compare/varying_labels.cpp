#include "harness/compare/varying_labels.hpp"

#include <algorithm>

namespace gabarito::compare {
namespace {

/// The numbers that stand right before a word and right after it; an empty text where there is none.
struct Neighbours {
  std::set<std::string> before;
  std::set<std::string> after;
};

std::map<std::string, Neighbours> neighbours_of(const std::vector<Utterance>& answers) {
  std::map<std::string, Neighbours> all;
  for (const Utterance& answer : answers) {
    for (const std::span<const Piece> line : lines_of(answer.pieces)) {
      std::vector<const Piece*> tokens;
      for (const Piece& piece : line) {
        if (piece.is_token()) tokens.push_back(&piece);
      }
      const auto number_at = [&](std::size_t at) {
        return at < tokens.size() && tokens[at]->is_number() ? tokens[at]->text : "";
      };
      for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (!tokens[at]->is_word()) continue;
        Neighbours& own = all[folded(tokens[at]->text)];
        own.before.insert(number_at(at - 1));
        own.after.insert(number_at(at + 1));
      }
    }
  }
  return all;
}

/// The varying words of an answer. Nothing if one stands on a line without a number.
std::optional<std::set<std::string>> words_beside_numbers(const Utterance& answer,
                                                          const std::set<std::string>& varying) {
  std::set<std::string> words;
  for (const std::span<const Piece> line : lines_of(answer.pieces)) {
    for (const Piece& piece : line) {
      if (!piece.is_word() || !varying.contains(folded(piece.text))) continue;
      if (std::ranges::none_of(line, &Piece::is_number)) return std::nullopt;
      words.insert(folded(piece.text));
    }
  }
  return words;
}

}  // namespace

std::set<std::string> words_of_grammar(const std::vector<Utterance>& answers,
                                       const std::set<std::string>& varying) {
  constexpr std::size_t a_stem = 3;
  std::map<std::string, Neighbours> neighbours = neighbours_of(answers);
  std::set<std::string> words;
  for (const std::string& word : varying) {
    const Neighbours& own = neighbours[word];
    if (varying.size() == 1 && word.size() < a_stem && !own.before.contains("") && !own.after.contains(""))
      words.insert(word);
    if (!std::ranges::includes(std::set<std::string>{"0", "1"}, own.before) || word.size() < a_stem) continue;
    for (const std::string& plural : varying) {
      if (plural != word && plural.starts_with(word.substr(0, a_stem)) && plural.ends_with('s'))
        words.insert({word, plural});
    }
  }
  return words;
}

std::set<std::string> names_of_choices(const std::vector<Utterance>& answers,
                                       const std::set<std::string>& varying) {
  using WordSet = std::set<std::string>;
  for (std::size_t place = 0; place < answers.front().first_given.size(); ++place) {
    std::map<std::string, std::set<WordSet>> by_choice;
    std::set<WordSet> wordings;
    for (const Utterance& answer : answers) {
      // An answer without numbers, such as "No division by zero", is a value whatever the choice.
      const std::optional<WordSet> words = words_beside_numbers(answer, varying);
      if (!words || place >= answer.first_given.size()) continue;
      by_choice[answer.first_given[place]].insert(*words);
      wordings.insert(*words);
    }
    // With nearly as many choices as answers, each would have its wording by chance.
    if (wordings.size() < 2 || wordings.size() != by_choice.size() || 3 * by_choice.size() > answers.size() ||
        std::ranges::any_of(by_choice, [](const auto& entry) { return entry.second.size() > 1; }))
      continue;
    WordSet names;
    for (const WordSet& words : wordings) names.insert(words.begin(), words.end());
    return names;
  }
  return {};
}

}  // namespace gabarito::compare
