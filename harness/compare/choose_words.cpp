// The two guesses that a reader may make. A program that needs either is left to a person.
#include <algorithm>

#include "harness/compare/choose_parts.hpp"
#include "harness/compare/labels.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare {
namespace {

using Wording = std::vector<std::string>;

constexpr std::size_t most_reordered = 12;

std::vector<Wording> wordings_of(const Values& values, Translation::Unit unit) {
  std::vector<Wording> all;
  for (const std::vector<std::size_t>& indices : units_of(values, unit)) {
    Wording& words = all.emplace_back();
    for (const std::size_t index : indices) words.push_back(values[index].text);
  }
  return all;
}

/// The words that would be values if the program were the solution, and are not the solution's. Its labels
/// among them are what it affirms or denies.
WordUse own_words(const Attempt& attempt) {
  std::vector<Utterance> said;
  said.reserve(attempt.size());
  for (std::size_t probe = 0; probe < attempt.size(); ++probe) {
    said.push_back(utterance_of(attempt.reader(), attempt.outputs()[probe]));
    said.back().pieces = attempt.samples()[probe].layout.pieces;
  }
  WordUse use = use_of_words(said, *attempt.reader().source);
  const std::set<std::string> values = closed_vocabulary(said, use).values;
  for (std::set<std::string>* words : {&use.varying, &use.labels}) {
    std::erase_if(*words, [&](const std::string& word) {
      return !values.contains(word) || attempt.key().vocabulary().values.contains(word) ||
             sense_of(word) == WordSense::broken_number;
    });
  }
  return use;
}

/// Whether the words hold one of the solution's phrases whole, and do not deny it.
bool says_any(const Wording& words, const std::set<Wording>& phrases, const std::set<std::string>& known) {
  const std::multiset<std::string> said(words.begin(), words.end());
  return std::ranges::all_of(words, [&](const std::string& word) { return known.contains(word); }) &&
         std::ranges::any_of(phrases, [&](const Wording& phrase) {
           return !phrase.empty() && std::ranges::includes(said, std::multiset(phrase.begin(), phrase.end()));
         });
}

/// Whether the words are some of this phrase's, as "empty" is of "stack is empty", and of no other's that
/// denies as much.
bool abbreviates(const Wording& words, const Wording& phrase, const std::set<Wording>& phrases) {
  const auto is_denial = [](const std::string& word) { return sense_of(word) == WordSense::denies; };
  const auto fits = [&](const Wording& whole) {
    return std::ranges::count_if(whole, is_denial) == std::ranges::count_if(words, is_denial) &&
           std::ranges::all_of(words, [&](const std::string& word) {
             return std::ranges::count(whole, text::lower_case(word), text::lower_case) > 0;
           });
  };
  return !std::ranges::all_of(words, is_denial) && fits(phrase) && std::ranges::count_if(phrases, fits) == 1;
}

/// Each of the program's wordings that nearly always stands for one of the solution's, and is the only one
/// that does. One that has the solution's own words keeps their meaning.
Translation table_for(const Attempt& plain, Translation::Unit unit, const WordUse& use) {
  Translation translation{unit, use.varying};
  translation.words.insert(use.labels.begin(), use.labels.end());
  Reader reader = plain.reader();
  reader.translation = translation;
  const Attempt untranslated = plain.reread(reader);
  const std::set<std::string>& known = plain.key().vocabulary().values;
  std::map<Wording, std::map<Wording, std::size_t>> meanings;
  std::map<std::pair<Wording, Wording>, std::pair<std::string, std::string>> shown;
  std::set<Wording> phrases;
  for (std::size_t probe = 0; probe < plain.size(); ++probe) {
    const std::vector<Wording> due = wordings_of(plain.rights()[probe].reading.values, translation.unit);
    const std::vector<Wording> own = wordings_of(untranslated.readings()[probe].values, translation.unit);
    phrases.insert(due.begin(), due.end());
    for (std::size_t index = 0; index < own.size() && own.size() == due.size(); ++index) {
      const Values& values = untranslated.readings()[probe].values;
      const RightAnswer& right = plain.rights()[probe];
      if (values.empty() || meanings[own[index]][due[index]]++ > 0) continue;
      shown[{own[index], due[index]}] = {
          as_printed(plain.samples()[probe].layout, values, units_of(values, translation.unit)[index]),
          as_printed(right.sample.layout, right.reading.values,
                     units_of(right.reading.values, translation.unit)[index])};
    }
  }
  std::map<Wording, std::vector<Wording>> ways_to_say;
  std::set<Wording> said_plainly;
  for (const auto& [own, counts] : meanings) {
    Wording core = own;
    std::erase_if(core, [&](const std::string& word) {
      return !known.contains(word) && sense_of(word) != WordSense::denies;
    });
    const auto& [meaning, count] =
        *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    std::size_t total = 0;
    for (const auto& entry : counts) total += entry.second;
    if (core == meaning) said_plainly.insert(meaning);
    const auto is_meant = [&](const Wording& phrase) {
      return phrase != meaning && abbreviates(own, phrase, phrases);
    };
    if (std::ranges::any_of(phrases, is_meant)) continue;
    if (core != meaning && !says_any(core, phrases, known) &&
        (own.empty() ? count == total : 4 * count > 3 * total))
      ways_to_say[meaning].push_back(own);
  }
  for (const auto& [meaning, ways] : ways_to_say) {
    if (ways.size() > 1 || said_plainly.contains(meaning)) continue;
    translation.table[ways.front()] = meaning;
    // "Not a leap one" keeps enough of "not a leap year".
    Wording kept = ways.front();
    std::erase_if(kept, [&](const std::string& word) { return use.labels.contains(word); });
    if (abbreviates(kept, meaning, phrases)) {
      translation.sure.insert(ways.front());
    } else {
      translation.shown.push_back(shown.at({ways.front(), meaning}));
    }
  }
  return translation;
}

/// For each of the answer's numbers, the program's that equals it most often. Empty unless each is taken
/// once.
std::vector<std::size_t> likeliest_order(const Attempt& attempt) {
  const auto numbers = [](const Values& values) {
    return static_cast<std::size_t>(std::ranges::count_if(values, &Value::is_number));
  };
  std::size_t count = 0;
  for (const RightAnswer& right : attempt.rights()) count = std::max(count, numbers(right.reading.values));
  if (count < 2 || count > most_reordered) return {};
  std::vector<std::size_t> order;
  for (std::size_t due = 0; due < count; ++due) {
    std::vector<std::size_t> votes(count);
    for (std::size_t probe = 0; probe < attempt.size(); ++probe) {
      const Values& given = attempt.readings()[probe].values;
      if (numbers(given) != count || numbers(attempt.rights()[probe].reading.values) != count) continue;
      for (std::size_t own = 0; own < count; ++own)
        votes[own] += attempt.key().match(attempt.rights()[probe], due, given[own]) != Match::apart ? 1U : 0U;
    }
    const auto most = static_cast<std::size_t>(std::ranges::max_element(votes) - votes.begin());
    order.push_back(votes[most] > votes[due] ? most : due);
  }
  return std::set(order.begin(), order.end()).size() == count ? order : std::vector<std::size_t>();
}

}  // namespace

Attempt with_translation(const Attempt& plain) {
  Attempt best = plain;
  if (plain.cost() == 0 || plain.key().vocabulary().values.empty()) return best;
  const WordUse words = own_words(plain);
  using enum Translation::Unit;
  for (const Translation::Unit unit : {answer, line, word}) {
    Reader reader = plain.reader();
    reader.translation = table_for(plain, unit, words);
    if (reader.translation.table.empty() || (unit == answer && plain.key().is_list())) continue;
    if (Attempt next = plain.reread(reader); next.cost() < best.cost()) best = std::move(next);
  }
  return best;
}

Attempt with_order(const Attempt& plain) {
  if (plain.cost() == 0) return plain;
  Reader reader = plain.reader();
  if (!plain.key().is_list()) reader.order = likeliest_order(plain);
  Attempt next = plain.reread(reader);
  if (!next.improves_on(plain)) return plain;
  for (std::size_t probe = 0; probe < next.size(); ++probe) {
    const Layout& layout = next.samples()[probe].layout;
    const Values& values = next.readings()[probe].values;
    const RightAnswer& right = next.rights()[probe];
    if (values.size() != right.reading.values.size() ||
        std::ranges::count_if(values, &Value::is_number) != std::ssize(reader.order))
      continue;
    if (misplaced_label(next.key(), right, layout, next.readings()[probe])) return plain;
    std::set<std::string> labels;
    std::size_t unknown = 0;
    for (std::size_t index = 0; index < reader.order.size(); ++index) {
      if (reader.order[index] == index) continue;
      const std::string label = label_of(layout, values[index]);
      if (label.empty() || !labels.insert(label).second) return plain;
      unknown += shares_label(right, index, layout, values[index]) ? 0U : 1U;
    }
    // The last one is known by elimination.
    reader.doubts_order = reader.doubts_order || unknown > 1;
  }
  return plain.reread(reader);
}

}  // namespace gabarito::compare
