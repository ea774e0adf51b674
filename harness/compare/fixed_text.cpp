#include "harness/compare/fixed_text.hpp"

#include <algorithm>

#include "harness/text/ascii.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare {
namespace {

constexpr std::size_t most_proposals = 40;

using Line = std::span<const Piece>;

std::pair<std::string, std::string> surroundings(std::string_view shown, std::size_t begin, std::size_t end) {
  const std::size_t start = begin == 0 ? 0 : shown.rfind('\n', begin - 1) + 1;
  const Pieces left = tokens_of(shown.substr(start, begin - start));
  const Pieces right = tokens_of(shown.substr(end, shown.find('\n', end) - end));
  return {left.empty() ? "" : left.back().text, right.empty() ? "" : right.front().text};
}

std::vector<Phrase> runs_in(Line line, const std::function<bool(const Piece&)>& may_be_fixed) {
  std::vector<Phrase> runs;
  bool is_open = false;
  bool is_start = true;
  for (const Piece& piece : line) {
    if (piece.is(Piece::Kind::blank) && is_open) runs.back().spaces = piece.text.size();
    if (piece.is(Piece::Kind::hidden) && std::exchange(is_open, false)) runs.back().ends_line = false;
    if (!piece.is_token()) continue;
    if (piece.is_number() || !may_be_fixed(piece)) {
      if (is_open) runs.back().ends_line = false;
      is_open = is_start = false;
      continue;
    }
    if (!std::exchange(is_open, true)) runs.push_back({{}, 0, is_start});
    runs.back().tokens.push_back(piece.text);
    runs.back().spaces = 0;
    runs.back().has_word = runs.back().has_word || piece.is_word();
  }
  const bool has_word = std::ranges::any_of(runs, &Phrase::has_word);
  std::erase_if(runs, [&](const Phrase& run) {
    const bool introduces = run.starts_line && is_mark(run.tokens.back().front());
    return !run.has_word && !introduces && !(run.ends_line && (run.starts_line || has_word));
  });
  return runs;
}

}  // namespace

std::vector<Quotation> possible_quotations(const std::vector<Exchange>& exchanges) {
  // By the tokens around them, the exchanges and the lines.
  std::map<std::pair<std::string, std::string>, std::pair<std::set<const Exchange*>, std::set<std::size_t>>>
      seen;
  std::size_t lettered = 0;
  for (const Exchange& exchange : exchanges) {
    const std::string shown = on_screen(exchange.output);
    lettered += std::ranges::any_of(exchange.input, text::is_letter) ? 1U : 0U;
    for (std::size_t count = 0; const std::string& whole : text::split(exchange.input, '\n')) {
      const std::size_t number = count++;
      const std::string_view line = text::trim(whole);
      if (std::ranges::none_of(line, text::is_letter)) continue;
      for (std::size_t at = 0; (at = shown.find(line, at)) != std::string::npos; at += line.size()) {
        const bool is_inside_word =
            (at > 0 && text::is_letter(shown[at - 1])) || text::is_letter(shown[at + line.size()]);
        if (is_inside_word) continue;
        auto& [where, lines] = seen[surroundings(shown, at, at + line.size())];
        where.insert(&exchange);
        lines.insert(number);
      }
    }
  }
  std::vector<Quotation> quotations;
  for (const auto& [around, sightings] : seen) {
    const auto& [where, lines] = sightings;
    // The words after it may be the answer, and so differ.
    if (where.size() > 1 && 8 * where.size() > lettered && quotations.size() < most_proposals)
      quotations.push_back({around.first, around.second, lines});
  }
  return quotations;
}

std::vector<Recurrence> possible_phrases(const std::vector<Pieces>& outputs,
                                         const std::function<bool(std::size_t, const Piece&)>& may_be_fixed) {
  std::map<std::vector<std::string>, std::pair<Phrase, std::set<std::size_t>>> seen;
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    for (const Line line : lines_of(outputs[index])) {
      for (const Phrase& run :
           runs_in(line, [&](const Piece& piece) { return may_be_fixed(index, piece); })) {
        auto& [phrase, where] = seen.try_emplace(run.tokens, run, std::set<std::size_t>()).first->second;
        where.insert(index);
        if (!run.ends_line)
          phrase.spaces = phrase.ends_line ? run.spaces : std::min(phrase.spaces, run.spaces);
        phrase.starts_line = phrase.starts_line && run.starts_line;
        phrase.ends_line = phrase.ends_line && run.ends_line;
      }
    }
  }
  std::vector<Recurrence> phrases;
  for (const auto& [tokens, entry] : seen) {
    if (entry.second.size() > 1) phrases.push_back({entry.first, entry.second.size()});
  }
  std::ranges::stable_sort(phrases, std::greater(), &Recurrence::outputs);
  phrases.resize(std::min(phrases.size(), most_proposals));
  return phrases;
}

void add_phrase(Reader& reader, Phrase phrase) {
  reader.phrases.push_back(std::move(phrase));
  std::ranges::stable_sort(reader.phrases, std::greater(),
                           [](const Phrase& one) { return one.tokens.size(); });
}

}  // namespace gabarito::compare
