#include "harness/compare/vocabulary.hpp"

#include <algorithm>

#include "harness/compare/varying_labels.hpp"
#include "harness/text/ascii.hpp"

namespace gabarito::compare {
namespace {

using Names = std::set<std::string>;
using Wording = std::vector<std::string>;

/// Shorter words, such as "de" and "is", say little.
constexpr std::size_t shortest_telling = 3;
constexpr std::size_t longest_predicate = 3;
constexpr std::size_t first_tokens_kept = 4;

bool has_number(std::span<const Piece> pieces) { return std::ranges::any_of(pieces, &Piece::is_number); }

bool is_separator(const std::string& symbol) { return symbol == "," || symbol == ";"; }

Wording wording_of(std::span<const Piece> pieces, Piece::Kind kind) {
  Wording names;
  for (const Piece& piece : pieces) {
    if (piece.is(kind)) names.push_back(folded(piece.text));
  }
  return names;
}

Wording only(Wording wording, const Names& kept) {
  std::erase_if(wording, [&](const std::string& name) { return !kept.contains(name); });
  return wording;
}

/// How one word or symbol is used over all outputs.
struct Usage {
  std::size_t outputs = 0;
  std::size_t numbered_outputs = 0;
  std::set<std::size_t> counts{};
  bool stands_without_number = false;
  bool is_ever_unasked = false;
};

struct Usages {
  std::map<std::string, Usage> by_name;
  /// The outputs that are not empty, and those with a number.
  std::size_t spoken = 0;
  std::size_t numbered = 0;
};

Usages usages_of(const std::vector<Utterance>& outputs, Piece::Kind kind) {
  Usages all;
  for (const auto& [pieces, given, first_given] : outputs) {
    const bool is_numbered = has_number(pieces);
    all.spoken += std::ranges::any_of(pieces, &Piece::is_token) ? 1U : 0U;
    all.numbered += is_numbered ? 1U : 0U;
    std::map<std::string, std::size_t> counts;
    for (const std::span<const Piece> line : lines_of(pieces)) {
      const bool lacks_number = !has_number(line);
      for (const std::string& name : wording_of(line, kind)) {
        ++counts[name];
        all.by_name[name].stands_without_number |= lacks_number;
      }
    }
    for (const auto& [name, count] : counts) {
      Usage& usage = all.by_name[name];
      ++usage.outputs;
      usage.numbered_outputs += is_numbered ? 1U : 0U;
      if (!given.contains(name)) usage.counts.insert(count);
      usage.is_ever_unasked |= !given.contains(name);
    }
  }
  return all;
}

/// The words of each different line.
std::set<Wording> line_wordings(const std::vector<Utterance>& outputs) {
  std::set<Wording> lines;
  for (const Utterance& output : outputs) {
    for (const std::span<const Piece> line : lines_of(output.pieces))
      lines.insert(wording_of(line, Piece::Kind::word));
  }
  return lines;
}

/// In "Ana 5 Bia 3" and "Bia 4 Ana 1", the names are values though both are always there.
bool changes_order(const std::vector<Utterance>& outputs, const Names& labels) {
  std::set<Wording> orders;
  for (const Utterance& output : outputs) {
    if (std::ranges::find_first_of(output.given, labels) != output.given.end()) continue;
    Wording order = only(wording_of(output.pieces, Piece::Kind::word), labels);
    Names seen;
    std::erase_if(order, [&](const std::string& name) { return !seen.insert(name).second; });
    if (order.size() == labels.size()) orders.insert(std::move(order));
  }
  return orders.size() > 1;
}

/// Where "is prime" differs from "is not prime" only by what it lacks, silence would pass for it. So the
/// words that are denied are values too.
void anchor_silence(const std::vector<Utterance>& answers, Vocabulary& vocabulary) {
  const std::set<Wording> lines = line_wordings(answers);
  Names anchors;
  for (const Wording& line : lines) {
    const auto varies = [&](const std::string& name) { return vocabulary.values.contains(name); };
    const auto is_telling = [&](const std::string& name) {
      return vocabulary.labels.contains(name) && name.size() >= shortest_telling &&
             sense_of(name) != WordSense::generic;
    };
    Wording rest = line;
    if (std::erase_if(rest, varies) == 0 || std::ranges::none_of(lines, [&](const Wording& other) {
          return std::ranges::none_of(other, varies) && !only(other, vocabulary.labels).empty() &&
                 std::ranges::find_first_of(other, rest) != other.end() &&
                 std::ranges::all_of(other, [&](const std::string& name) {
                   return name.size() < shortest_telling || std::ranges::count(rest, name) > 0 ||
                          !vocabulary.labels.contains(name);
                 });
        }))
      continue;
    Wording predicate;
    std::copy_if(std::ranges::find_if(line, varies), line.end(), std::back_inserter(predicate), is_telling);
    const auto last = std::find_if(line.rbegin(), line.rend(), is_telling);
    if (predicate.empty() && last != line.rend()) predicate = {*last};
    predicate.resize(std::min(predicate.size(), longest_predicate));
    anchors.insert(predicate.begin(), predicate.end());
  }
  for (const std::string& anchor : anchors) vocabulary.values.insert(vocabulary.labels.extract(anchor));
}

/// A short word is a value only if some lines cannot be told apart without it.
void drop_short_words(const std::vector<Utterance>& answers, Vocabulary& vocabulary) {
  const std::set<Wording> lines = line_wordings(answers);
  const auto claims_with = [&](const Names& values) {
    std::set<Wording> claims{{}};
    for (const Wording& line : lines) claims.insert(only(line, values));
    return claims.size();
  };
  for (const std::string& name : Names(vocabulary.values)) {
    Names fewer = vocabulary.values;
    fewer.erase(name);
    const bool is_in_sentence = std::ranges::all_of(lines, [&](const Wording& line) {
      return std::ranges::count(line, name) == 0 ||
             std::ranges::any_of(only(line, fewer),
                                 [](const std::string& own) { return own.size() >= shortest_telling; });
    });
    if (name.size() < shortest_telling && is_in_sentence &&
        claims_with(fewer) == claims_with(vocabulary.values))
      vocabulary.labels.insert(vocabulary.values.extract(name));
  }
}

/// A symbol is a value where it is all that tells two lines apart, as in "3 < 5" and "5 > 3".
void add_symbols(const std::vector<Utterance>& answers, Vocabulary& vocabulary) {
  constexpr std::ptrdiff_t a_list = 3;
  std::map<std::pair<Wording, std::ptrdiff_t>, std::set<Names>> symbols_by_shape;
  for (const Utterance& answer : answers) {
    for (const std::span<const Piece> line : lines_of(answer.pieces)) {
      const Wording symbols = wording_of(line, Piece::Kind::symbol);
      if (std::ranges::none_of(line, &Piece::is_token)) continue;
      symbols_by_shape[{wording_of(line, Piece::Kind::word),
                        std::min(a_list, std::ranges::count_if(line, &Piece::is_number))}]
          .emplace(symbols.begin(), symbols.end());
    }
  }
  const Usages usages = usages_of(answers, Piece::Kind::symbol);
  for (const auto& [symbol, usage] : usages.by_name) {
    const bool tells = std::ranges::any_of(symbols_by_shape, [&](const auto& entry) {
      const auto having =
          std::ranges::count_if(entry.second, [&](const Names& own) { return own.contains(symbol); });
      return having > 0 && having < std::ssize(entry.second);
    });
    const bool is_steady = usage.outputs == usages.spoken && usage.counts.size() == 1;
    // One that only the input brings is a copy.
    if (!usage.is_ever_unasked) continue;
    (tells && !is_steady && !is_separator(symbol) ? vocabulary.values : vocabulary.labels).insert(symbol);
  }
}

/// The words as some answer spells them; empty if none holds them.
Pieces as_answered(const Wording& wanted, const std::vector<Utterance>& answers) {
  for (const Utterance& answer : answers) {
    const Pieces& pieces = answer.pieces;
    for (auto begin = pieces.begin(); begin != pieces.end(); ++begin) {
      auto end = begin;
      std::size_t found = 0;
      for (; end != pieces.end() && found < wanted.size(); ++end) {
        if (end != begin && end->is(Piece::Kind::blank)) continue;
        if (lowered(end->text) != wanted[found]) break;
        ++found;
      }
      if (found == wanted.size()) return {begin, end};
    }
  }
  return {};
}

}  // namespace

Utterance utterance_of(const Reader& reader, const Exchange& exchange) {
  Utterance said{pieces_of(reader, exchange.input, exchange.output), {}};
  for (const Piece& piece : tokens_of(exchange.input)) {
    if (!piece.is_number()) said.given.insert(folded(piece.text));
    if (said.first_given.size() < first_tokens_kept) said.first_given.push_back(piece.text);
  }
  return said;
}

WordUse use_of_words(const std::vector<Utterance>& outputs, const SourceText& source) {
  const Usages usages = usages_of(outputs, Piece::Kind::word);
  WordUse use;
  Names unsteady;
  for (const auto& [name, usage] : usages.by_name) {
    // "E primo" and "Nao e primo" have the same one.
    const auto twin =
        name.size() == 1
            ? usages.by_name.find(
                  std::string(1, text::is_upper(name[0]) ? text::to_lower(name[0]) : text::to_upper(name[0])))
            : usages.by_name.end();
    const bool is_everywhere =
        usage.outputs + (twin == usages.by_name.end() ? 0 : twin->second.outputs) == usages.spoken ||
        usage.outputs == usages.spoken;
    const bool goes_with_numbers = usage.numbered_outputs == usages.numbered && !usage.stands_without_number;
    if (usage.is_ever_unasked && (is_everywhere || goes_with_numbers)) {
      use.labels.insert(name);
      if (!goes_with_numbers && (usage.counts.size() > 1 || usages.spoken < outputs.size()))
        unsteady.insert(name);
    } else if (usage.is_ever_unasked &&
               (source.has_word(name) || source.joins(name) || sense_of(name) >= WordSense::truth)) {
      use.varying.insert(name);
    } else {
      use.made.insert(name);
    }
  }
  // A line of its own that comes once for each find is a value. "Result:" before each of them is not.
  for (const Wording& line : line_wordings(outputs)) {
    if (only(line, use.labels).size() < line.size() || !use.made.empty()) continue;
    for (const std::string& name : only(line, unsteady)) use.varying.insert(use.labels.extract(name));
  }
  if (use.made.empty() && changes_order(outputs, use.labels)) use.varying.merge(use.labels);
  return use;
}

Vocabulary closed_vocabulary(const std::vector<Utterance>& answers, const WordUse& use) {
  Vocabulary vocabulary{.values = use.varying, .labels = use.labels};
  for (const std::string& word : words_of_grammar(answers, vocabulary.values))
    vocabulary.labels.insert(vocabulary.values.extract(word));
  vocabulary.choices = names_of_choices(answers, vocabulary.values);
  for (const std::string& word : vocabulary.choices)
    vocabulary.labels.insert(vocabulary.values.extract(word));
  anchor_silence(answers, vocabulary);
  drop_short_words(answers, vocabulary);
  add_symbols(answers, vocabulary);
  return vocabulary;
}

std::vector<std::string> spelling_of(std::string_view words) {
  Wording tokens;
  for (const Piece& piece : tokens_of(words)) tokens.push_back(lowered(piece.text));
  return tokens;
}

std::vector<Synonym> synonyms_of(const std::vector<std::vector<std::string>>& same,
                                 const std::vector<Utterance>& answers) {
  std::vector<Synonym> synonyms;
  for (const std::vector<std::string>& group : same) {
    std::vector<Synonym> members;
    Pieces own;
    for (const std::string& member : group) {
      const Wording tokens = spelling_of(member);
      const Pieces found = own.empty() && !tokens.empty() ? as_answered(tokens, answers) : Pieces();
      if (!found.empty()) own = found;
      if (!tokens.empty()) members.push_back({tokens, found});
    }
    for (Synonym& member : members) {
      member.own = member.own.empty() ? own : Pieces();
      if (!own.empty()) synonyms.push_back(std::move(member));
    }
  }
  std::ranges::stable_sort(synonyms, std::greater(), [](const Synonym& one) { return one.other.size(); });
  return synonyms;
}

}  // namespace gabarito::compare
