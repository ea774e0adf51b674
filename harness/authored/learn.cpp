#include "harness/authored/learn.hpp"

#include <algorithm>
#include <numeric>

#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

constexpr std::size_t longest_lesson = 4096;
constexpr std::size_t most_values_compared = 120;
constexpr std::size_t most_phrases = 40;
constexpr std::size_t most_settings = 40;
constexpr std::size_t most_constants = 4;
constexpr std::size_t farthest_echo = 8;
constexpr std::size_t widest_stride = 4;
constexpr std::size_t lines_quoted = 3;
/// A value's word that is no longer, such as "A", may as well start a sentence.
constexpr std::size_t shortest_claim = 2;

/// Where one skeleton was seen.
struct Sightings {
  Segment segment;
  Pieces pieces;
  std::set<std::size_t> lessons{};
  std::size_t spaces = SIZE_MAX;
  bool repeats = false;
  bool is_always_first = true;
};

/// The numbers that one aside would cover in a lesson, and those of its input.
struct Column {
  std::vector<std::string> printed;
  std::vector<std::string> given;
};

class Learner {
 public:
  Learner(const AnswerKey& key, std::vector<Lesson> lessons)
      : key_(key), lessons_(std::move(lessons)), best_(key.decoration()), distance_(distance(best_)) {}

  Decoration conclude() {
    if (lessons_.size() < 2) return best_;
    adopt(true, [](Decoration& with) { with.decimal_comma = true; });
    for (std::size_t line = 0; line < lines_quoted && !best_.quotation; ++line) try_quotation(line);
    const std::vector<Sightings> candidates = recurring_segments();
    for (const Sightings& seen : candidates) try_phrase(seen, false);
    try_asides();
    for (const Sightings& seen : candidates) try_phrase(seen, true);
    try_opening();
    return best_;
  }

 private:
  /// How many values must be added, dropped or changed to make every lesson right.
  std::size_t distance(const Decoration& decoration) const {
    std::size_t total = 0;
    for (const Lesson& lesson : lessons_) {
      const auto [right, printed] = key_.read(lesson.right, lesson.output, decoration);
      if (std::min(right.size(), printed.size()) > most_values_compared) {
        total += std::max(right.size(), printed.size()) - std::min(right.size(), printed.size());
        continue;
      }
      std::vector<std::size_t> row(printed.size() + 1);
      std::iota(row.begin(), row.end(), 0);
      for (const Value& due : right) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
          const std::size_t changed = diagonal + (key_.agree(due, printed[column - 1]) ? 0 : 1);
          diagonal = std::exchange(row[column], std::min({changed, row[column] + 1, row[column - 1] + 1}));
        }
      }
      total += row.back();
    }
    return total;
  }

  /// Keeps a change unless it makes the lessons worse, or `must_help` and does not.
  template <class Change>
  bool adopt(bool must_help, Change change) {
    if (must_help && distance_ == 0) return false;
    Decoration changed = best_;
    change(changed);
    const std::size_t left = distance(changed);
    if (left > distance_ || (must_help && left == distance_)) return false;
    best_ = std::move(changed);
    distance_ = left;
    return true;
  }

  Pieces undressed(const Lesson& lesson) const {
    return undress(lesson.output, lesson.right.input, best_, key_.is_list());
  }

  bool is_foreign(const Piece& piece) const { return piece.is(Piece::Kind::word) && !key_.knows(piece); }

  /// The longest input shows best where it is quoted.
  void try_quotation(std::size_t number) {
    const auto line_of = [&](const Lesson& lesson) {
      const std::vector<std::string> lines = text::split(lesson.right.input, '\n');
      return number < lines.size() ? lines[number] : "";
    };
    const Lesson& clearest =
        *std::ranges::max_element(lessons_, {}, [&](const Lesson& lesson) { return line_of(lesson).size(); });
    const std::string line = line_of(clearest);
    const std::string shown = "\n" + on_screen(clearest.output);
    const std::size_t at = shown.find(line, 1);
    const auto has_word = [](const std::string& text) {
      return std::ranges::count(cut(text), Piece::Kind::word, &Piece::kind) > 0;
    };
    if (!has_word(line) || at == std::string::npos) return;
    const std::size_t start = shown.rfind('\n', at - 1);
    const std::size_t end = at + line.size();
    const Quotation quotation{number, shown.substr(start, at - start),
                              shown[end] == '\n' ? "" : shown.substr(end, 1)};
    const auto quotes = [&](const Lesson& lesson) {
      return text::trim(line_of(lesson)) != line_of(lesson) || line_of(lesson).empty() ||
             ("\n" + on_screen(lesson.output)).find(quotation.before + line_of(lesson) + quotation.after) !=
                 std::string::npos;
    };
    if (has_word(quotation.before + shown.substr(end, shown.find('\n', end) - end)) &&
        std::ranges::all_of(lessons_, quotes))
      adopt(false, [&](Decoration& with) { with.quotation = quotation; });
  }

  std::vector<Sightings> recurring_segments() const {
    std::map<std::string, Sightings> found;
    for (std::size_t number = 0; number < lessons_.size(); ++number) {
      const Pieces pieces = undressed(lessons_[number]);
      const std::vector<Segment> segments = segments_of(pieces);
      for (const Segment& segment : segments) {
        const Pieces own(&pieces[segment.begin], &pieces[segment.end - 1] + 1);
        Sightings& seen = found.try_emplace(segment.skeleton, Sightings{segment, own}).first->second;
        seen.repeats = !seen.lessons.insert(number).second || seen.repeats;
        // A heading has the answer after it.
        seen.is_always_first =
            seen.is_always_first && &segment != &segments.back() && &segment - segments.data() < 2;
        if (const Piece& next = pieces[segment.end]; !next.is(Piece::Kind::line_end))
          seen.spaces = std::min(seen.spaces, next.is(Piece::Kind::blank) ? next.text.size() : 0);
      }
    }
    std::vector<Sightings> recurring;
    for (auto& [skeleton, seen] : found) {
      if (seen.lessons.size() > 1 && may_be_phrase(seen) && recurring.size() < most_phrases)
        recurring.push_back(std::move(seen));
    }
    return recurring;
  }

  bool may_be_phrase(const Sightings& seen) const {
    const auto words = std::ranges::count(seen.pieces, Piece::Kind::word, &Piece::kind);
    const bool is_everywhere = seen.lessons.size() == lessons_.size();
    if (words == 0) {
      return is_everywhere &&
             std::ranges::none_of(seen.pieces, [&](const Piece& piece) { return key_.knows(piece); });
    }
    if (seen.segment.asks) return true;
    // One word on a line may be the answer to a sentinel, which should have had none.
    if (key_.is_text()) return seen.segment.ends_in_mark || (is_everywhere && words > 1);
    std::set<std::string> claims;
    for (const Piece& piece : seen.pieces) {
      if (!piece.is(Piece::Kind::number) && key_.is_value(piece)) claims.insert(piece.text);
    }
    if (claims.empty()) return true;
    if (!is_everywhere ||
        std::ranges::none_of(seen.pieces, [&](const Piece& piece) { return is_foreign(piece); }))
      return false;
    // "Even or odd" is a heading, and "The number is even" is an answer.
    return seen.segment.ends_in_mark ||
           (seen.is_always_first && (claims.size() > 1 || !key_.is_value(seen.pieces.back())));
  }

  void try_phrase(const Sightings& seen, bool with_numbers) {
    const Segment& segment = seen.segment;
    // Nested loops number their prompts in more ways than an aside can foretell.
    const bool is_loop_prompt = segment.ends_in_mark && seen.repeats;
    if (with_numbers &&
        (segment.skeleton.find('#') == std::string::npos || !(segment.asks || is_loop_prompt)))
      return;
    if (!with_numbers && best_.phrases.contains(segment.skeleton)) return;
    adopt(with_numbers,
          [&](Decoration& with) { with.phrases[segment.skeleton] = {seen.spaces, with_numbers}; });
  }

  void try_asides() {
    std::vector<Pieces> outputs;
    std::vector<std::map<std::size_t, Setting>> settings;
    std::set<Setting> all;
    for (const Lesson& lesson : lessons_) {
      settings.push_back(settings_of(outputs.emplace_back(undressed(lesson))));
      for (const auto& [index, setting] : settings.back()) {
        if (all.size() < most_settings) all.insert(setting);
      }
    }
    std::set<std::pair<std::optional<std::string>, std::optional<std::string>>> tried;
    const auto attempt = [&](Aside aside) {
      if (!tried.emplace(aside.left, aside.right).second) return;
      std::vector<Column> columns;
      for (std::size_t number = 0; number < lessons_.size(); ++number) {
        Column column{{}, numbers_in(lessons_[number].right.input)};
        for (const auto& [index, setting] : settings[number]) {
          if (aside.covers(setting)) column.printed.push_back(outputs[number][index].text);
        }
        if (!column.printed.empty()) columns.push_back(std::move(column));
      }
      if (explain(aside, columns)) adopt(true, [&](Decoration& with) { with.asides.push_back(aside); });
    };
    // One side first, since the other may differ in an answer that no probe has.
    for (const Setting& setting : all) attempt({setting.left});
    for (const Setting& setting : all) attempt({std::nullopt, setting.right});
    for (const Setting& setting : all) attempt({setting.left, setting.right});
  }

  /// Gives the aside the kind that foretells all its numbers, if there is one.
  bool explain(Aside& aside, const std::vector<Column>& columns) const {
    const auto fits = [&](Aside::Kind kind, std::size_t first, std::size_t stride) {
      std::tie(aside.kind, aside.first, aside.stride) = std::tuple(kind, first, stride);
      return std::ranges::all_of(columns, [&](const Column& column) {
        std::size_t nth = 0;
        return std::ranges::all_of(column.printed, [&](const std::string& number) {
          return aside.foretells(nth++, number, column.given);
        });
      });
    };
    if (columns.size() < 2) return false;
    const std::vector<std::string>& shortest =
        std::ranges::min_element(columns, {}, [](const Column& column) {
          return column.printed.size();
        })->printed;
    const bool repeats =
        std::ranges::any_of(columns, [](const Column& column) { return column.printed.size() > 1; });
    if (2 * columns.size() >= lessons_.size()) {
      if (repeats && (fits(Aside::Kind::counter, 0, 1) || fits(Aside::Kind::counter, 1, 1))) return true;
      aside.constants = shortest;
      const bool is_regular = repeats || columns.size() == lessons_.size();
      if (is_regular && shortest.size() <= most_constants && fits(Aside::Kind::constant, 0, 1)) return true;
    }
    // The same number in a few probes would be at some place of their inputs by chance.
    const auto is_like_first = [&](const Column& column) {
      return column.printed == columns.front().printed;
    };
    if (std::ranges::all_of(columns, is_like_first)) return false;
    for (std::size_t first = 0; first < farthest_echo; ++first) {
      for (std::size_t stride = 1; stride <= widest_stride + 1; ++stride) {
        if (fits(Aside::Kind::echo, first, stride % (widest_stride + 1))) return true;
      }
    }
    return false;
  }

  void try_opening() {
    std::optional<Pieces> common;
    for (const Lesson& lesson : lessons_) {
      const Pieces pieces = undressed(lesson);
      const auto start = std::ranges::find_if(
          pieces, [](const Piece& piece) { return !piece.dropped && !piece.is_space(); });
      Pieces line(start, std::find_if(start, pieces.end(), [](const Piece& piece) {
                    return piece.is(Piece::Kind::line_end) || piece.is(Piece::Kind::number);
                  }));
      line.push_back({Piece::Kind::blank, " "});
      if (common)
        line.erase(std::ranges::mismatch(line, *common, {}, &Piece::text, &Piece::text).in1, line.end());
      common = std::move(line);
    }
    // In a closed vocabulary it ends before the first word that claims something.
    const auto claims = [&](const Piece& piece) {
      return !key_.is_text() && key_.is_value(piece) && piece.text.size() > shortest_claim;
    };
    common->erase(std::ranges::find_if(*common, claims), common->end());
    while (!common->empty() && !common->back().is(Piece::Kind::blank)) common->pop_back();
    if (std::ranges::count(*common, Piece::Kind::word, &Piece::kind) < 2 ||
        std::ranges::none_of(*common, [&](const Piece& piece) { return is_foreign(piece); }))
      return;
    adopt(true, [&](Decoration& with) {
      for (const Piece& piece : *common) with.opening.push_back(piece.text);
    });
  }

  const AnswerKey& key_;
  std::vector<Lesson> lessons_;
  Decoration best_;
  std::size_t distance_;
};

}  // namespace

Decoration learn_decoration(const AnswerKey& key, const std::vector<Lesson>& lessons) {
  std::vector<Lesson> short_ones;
  std::ranges::copy_if(lessons, std::back_inserter(short_ones), [](const Lesson& lesson) {
    return std::max(lesson.output.size(), lesson.right.output.size()) <= longest_lesson;
  });
  return Learner(key, std::move(short_ones)).conclude();
}

}  // namespace gabarito::authored
