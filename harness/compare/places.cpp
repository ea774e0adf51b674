#include "harness/compare/places.hpp"

#include <algorithm>
#include <map>

#include "harness/compare/numbers.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare {
namespace {

constexpr std::size_t most_extras_tried = 300;
constexpr std::size_t widest_stride = 8;
constexpr std::size_t farthest_look = 200;

/// The last two words before a field, and the symbols since.
class Trail {
 public:
  void add_word(const std::string& word) {
    words_ = (std::exchange(is_fresh_, true) ? last_ + " " : "") + word;
    last_ = word;
    marks_.clear();
  }
  void add_symbol(const std::string& symbol) {
    if (!marks_.ends_with(symbol)) marks_ += symbol;
  }
  void restart(const char* marks) {
    is_fresh_ = false;
    marks_ = marks;
  }
  std::string text() const { return words_ + marks_; }
  std::string last() const { return last_ + marks_; }

 private:
  std::string words_;
  std::string last_;
  std::string marks_;
  bool is_fresh_ = false;
};

/// Whether the first piece ends a clause, as a full stop does. A comma before a number does not.
bool ends_clause(std::span<const Piece> rest) {
  if (!rest.front().is(Piece::Kind::symbol) || rest.front().text.find_first_of(".,;|!") != 0) return false;
  const auto next = std::ranges::find_if(rest.subspan(1), &Piece::is_token);
  return rest.front().text != "," || next == rest.end() || !next->is_number();
}

class Surveyor {
 public:
  Surveyor(Layout& layout, bool is_text) : layout_(layout), is_text_(is_text) {}

  void run() {
    std::size_t number = 0;
    for (const std::span<const Piece> line : lines_of(layout_.pieces)) {
      const auto word = std::ranges::find_if(line, [this](const Piece& piece) { return is_wording(piece); });
      opening_ = word == line.end() ? "" : folded(word->text);
      if (word != line.end()) words_.clear();
      const std::size_t earlier = layout_.fields.size();
      for (std::size_t index = 0; index < line.size(); ++index) visit(line, index, number);
      if (layout_.fields.size() > earlier && word != line.end()) words_.clear();
      all_.restart("\n");
      plain_.restart("\n");
      gap_ = "\n";
      ++clause_;
      ++number;
    }
  }

 private:
  /// A word that can tell a place: any, unless it is free text.
  bool is_wording(const Piece& piece) const { return piece.is_word() && !(is_text_ && piece.is_field); }

  void visit(std::span<const Piece> line, std::size_t index, std::size_t number) {
    const Piece& piece = line[index];
    if (piece.is_field) {
      if (!joins_last(piece)) add_place(line.subspan(index + 1));
      layout_.fields.push_back(
          {static_cast<std::size_t>(&piece - layout_.pieces.data()), layout_.places.size() - 1, number});
      gap_.clear();
      plain_.restart("|");
      is_wording(piece) ? all_.add_word(folded(piece.text)) : all_.restart("|");
      if (!opening_.empty()) words_.clear();
    } else if (piece.is_word()) {
      words_.push_back(piece.text);
      all_.add_word(folded(piece.text));
      plain_.add_word(folded(piece.text));
    } else if (piece.is(Piece::Kind::symbol)) {
      all_.add_symbol(piece.text);
      plain_.add_symbol(piece.text);
      if (!layout_.places.empty() && layout_.places.back().clause == clause_ &&
          ends_clause(line.subspan(index))) {
        ++clause_;
        if (!opening_.empty()) words_.clear();
      }
    }
    if (!piece.is_field) gap_ += piece.text;
  }

  /// As in "1, 2" and "10:30".
  bool joins_last(const Piece& piece) const {
    if (layout_.fields.empty()) return false;
    if (!is_text_ && !(piece.is_number() && layout_.piece_of(layout_.fields.back()).is_number()))
      return false;
    return gap_.find_first_not_of(" \t,;") == std::string::npos ||
           (gap_.size() == 1 && gap_ != "=" && gap_ != "\n" && !text::is_letter(gap_[0]));
  }

  void add_place(std::span<const Piece> rest) {
    const std::string_view gap = text::trim(gap_);
    Place place{
        .words_before = words_,
        .is_introduced = !words_.empty() && (opening_.empty() || (!gap.empty() && is_mark(gap.back()))),
        .line_has_words = !opening_.empty(),
        .clause = clause_};
    place.landmarks = {opening_, all_.text(), "", plain_.text(), "", plain_.last()};
    // The fields that stand with it are passed, and then the words up to the next one are taken.
    const auto next = std::ranges::find_if(rest, &Piece::is_token);
    const bool has_sign =
        next != rest.end() && next->is(Piece::Kind::symbol) && next->text != "," && next->text != ";";
    if (has_sign && opening_.empty()) place.landmarks[after] = next->text;
    bool is_in_clause = true;
    for (const Piece& piece : rest.first(opening_.empty() ? 0 : std::min(rest.size(), farthest_look))) {
      is_in_clause = is_in_clause && !ends_clause({&piece, rest.data() + rest.size()});
      if (!is_wording(piece)) {
        if (piece.is_field && !place.landmarks[after].empty()) break;
        continue;
      }
      if (place.landmarks[after].empty()) place.landmarks[after] = folded(piece.text);
      if (piece.is_field) break;
      if (place.landmarks[plain_after].empty()) place.landmarks[plain_after] = folded(piece.text);
      if (is_in_clause) place.words_after.push_back(piece.text);
    }
    layout_.places.push_back(std::move(place));
  }

  Layout& layout_;
  bool is_text_;
  Trail all_;
  Trail plain_;
  std::string opening_;
  std::size_t clause_ = 0;
  /// The fixed words, and all text, since the last field.
  std::vector<std::string> words_;
  std::string gap_;
};

bool repeats(const Piece& given, const Piece& printed) {
  return given.kind == printed.kind &&
         (given.is_number() ? is_copy_of(given.text, printed.text) : given.text == printed.text);
}

bool stands_in(const SourceText& source, const Layout& layout, const Field& field) {
  const auto neighbour = [&](std::ptrdiff_t step) {
    auto piece = layout.pieces.begin() + static_cast<std::ptrdiff_t>(field.piece);
    while (piece != layout.pieces.begin() || step > 0) {
      piece += step;
      if (!piece->is(Piece::Kind::blank)) return piece->text;
    }
    return std::string();
  };
  return layout.piece_of(field).is_number() &&
         source.has_number(neighbour(-1), layout.piece_of(field).text, neighbour(1));
}

/// Where a copy may have come from: a token's index from the start, from the end, or in a line.
using Origin = std::array<std::size_t, 3>;

/// `printed` holds the tokens of one sample.
std::set<Origin> origins_of(const Sample& sample, const Pieces& printed, bool in_step) {
  const Pieces& given = sample.input_tokens;
  const auto fits = [&](std::size_t first, std::size_t stride) {
    for (std::size_t nth = 0; nth < printed.size(); ++nth) {
      const std::size_t index = first + nth * stride;
      if (index >= given.size() || !repeats(given[index], printed[nth])) return false;
    }
    return true;
  };
  std::set<Origin> origins;
  std::size_t index = 0;
  std::size_t line = 0;
  for (const std::string& text : text::split(sample.input, '\n')) {
    for (std::size_t column = 0, size = tokens_of(text).size(); column < size; ++column, ++index) {
      for (std::size_t stride = 0; stride <= (in_step ? widest_stride : 0); ++stride) {
        if (!(in_step ? fits(index, stride) : repeats(given[index], printed.front()))) continue;
        origins.insert({{0, index, stride}, {1, given.size() - index, stride}, {2 + line, column, stride}});
      }
    }
    ++line;
  }
  return origins;
}

}  // namespace

Layout lay_out(Pieces pieces, bool is_text) {
  Layout layout{std::move(pieces)};
  Surveyor(layout, is_text).run();
  return layout;
}

std::vector<std::size_t> Extra::fields_in(const Layout& layout, bool is_text) const {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < layout.fields.size(); ++index) {
    const Piece& piece = layout.piece_of(layout.fields[index]);
    const Place& place = layout.places[layout.fields[index].place];
    const bool is_of_kind = word.empty() ? is_text || piece.is_number() : folded(piece.text) == word;
    if (is_of_kind && std::ranges::equal(landmarks, place.landmarks, [](const auto& own, const auto& other) {
          return !own || *own == other;
        }))
      found.push_back(index);
  }
  if (!nth) return found;
  return *nth < found.size() ? std::vector{found[*nth]} : std::vector<std::size_t>();
}

std::optional<std::size_t> Extra::stray_among(const Layout& layout, const std::vector<std::size_t>& fields,
                                              const Pieces& input) const {
  auto source = input.begin();
  std::uint64_t count = 0;
  for (const std::size_t field : fields) {
    const Piece& piece = layout.piece_of(layout.fields[field]);
    bool holds = kind == Kind::constant && (!word.empty() || constants.contains(piece.text));
    if (kind == Kind::counter || is_numbered) {
      const std::uint64_t number = std::strtoull(piece.text.c_str(), nullptr, 10);
      holds = piece.text.find_first_not_of("0123456789") == std::string::npos &&
              (number <= 1 || number - count <= 1);
      const bool is_first_in_place =
          field == 0 || layout.fields[field - 1].place != layout.fields[field].place;
      holds = holds && (is_first_in_place || !is_numbered);
      count = holds ? number : count;
    }
    if (kind == Kind::copy && !holds) {
      source = std::find_if(source, input.end(), [&](const Piece& given) { return repeats(given, piece); });
      holds = source != input.end();
    }
    if (!holds) return field;
  }
  return std::nullopt;
}

std::vector<Extra> possible_extras(const std::vector<Sample>& samples,
                                   const std::vector<std::vector<Landmark>>& landmark_sets, bool is_text) {
  std::map<Extra, std::set<const Sample*>> seen;
  for (const Sample& sample : samples) {
    for (const Field& field : sample.layout.fields) {
      const Piece& piece = sample.layout.piece_of(field);
      for (const std::vector<Landmark>& used : landmark_sets) {
        Extra extra{.word = is_text || piece.is_number() ? "" : folded(piece.text)};
        for (const Landmark landmark : used)
          extra.landmarks.at(landmark) = sample.layout.places[field.place].landmarks.at(landmark);
        seen[extra].insert(&sample);
      }
    }
  }
  std::vector<Extra> extras;
  extras.reserve(seen.size());
  for (const auto& [extra, where] : seen) extras.push_back(extra);
  std::ranges::stable_sort(extras, std::greater(), [&](const Extra& extra) { return seen.at(extra).size(); });
  extras.resize(std::min(extras.size(), most_extras_tried));
  return extras;
}

void explain(Extra& extra, const std::vector<Sample>& samples, const SourceText& source, bool is_text,
             bool in_step) {
  extra.kind = Extra::Kind::constant;
  extra.is_numbered = false;
  if (!extra.word.empty()) return;
  std::vector<std::pair<const Sample*, Pieces>> shown;
  std::set<std::vector<std::string>> sequences;
  bool is_repeated = false;
  bool counts_on = false;
  // Those of the first sample that has any.
  std::set<std::string> in_source;
  for (const Sample& sample : samples) {
    Pieces printed;
    std::vector<std::string> texts;
    for (const std::size_t index : extra.fields_in(sample.layout, is_text)) {
      const Field& field = sample.layout.fields[index];
      texts.push_back(printed.emplace_back(sample.layout.piece_of(field)).text);
      if (shown.empty() && stands_in(source, sample.layout, field)) in_source.insert(texts.back());
    }
    if (printed.empty()) continue;
    is_repeated = is_repeated || printed.size() > 1;
    counts_on = counts_on || std::ranges::adjacent_find(texts, std::not_equal_to()) != texts.end();
    sequences.insert(std::move(texts));
    shown.emplace_back(&sample, std::move(printed));
  }
  const auto holds_as = [&](Extra::Kind kind) {
    extra.kind = kind;
    return std::ranges::none_of(shown, [&](const auto& entry) {
      const Layout& layout = entry.first->layout;
      return extra.stray_among(layout, extra.fields_in(layout, is_text), entry.first->input_tokens)
          .has_value();
    });
  };
  // A count that depends on the input rises in other ways on inputs of one length.
  const auto is_in_step = [&] {
    const std::vector<std::string>& longest =
        *std::ranges::max_element(sequences, {}, &std::vector<std::string>::size);
    return std::ranges::all_of(sequences, [&](const auto& own) {
      return std::equal(own.begin(), own.end(), longest.begin()) &&
             std::ranges::adjacent_find(own) == own.end();
    });
  };
  if (counts_on && (!in_step || is_in_step()) && holds_as(Extra::Kind::counter)) return;
  // Text that is printed in rounds repeats the same constants, and then each must stand in the source.
  const bool is_constant =
      sequences.size() == 1 && std::ranges::all_of(shown.front().second, &Piece::is_number);
  if (!in_source.empty() && (is_constant || (is_repeated && !in_step))) {
    extra.constants =
        is_constant ? std::set(sequences.begin()->begin(), sequences.begin()->end()) : in_source;
    if (holds_as(Extra::Kind::constant)) return;
    extra.constants.clear();
  }
  extra.is_numbered = is_repeated && !in_step && !holds_as(Extra::Kind::copy);
  if (shown.empty() || !holds_as(Extra::Kind::copy)) {
    extra.is_numbered = false;
    extra.kind = Extra::Kind::other;
    return;
  }
  if (is_repeated && !in_step) return;
  std::set<Origin> common = origins_of(*shown.front().first, shown.front().second, in_step);
  for (const auto& [sample, printed] : shown) {
    const std::set<Origin> own = origins_of(*sample, printed, in_step);
    std::erase_if(common, [&](const Origin& origin) { return !own.contains(origin); });
  }
  if (common.empty()) extra.kind = Extra::Kind::other;
}

}  // namespace gabarito::compare
