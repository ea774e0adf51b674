#include "properties/description/read.hpp"

#include <algorithm>
#include <unordered_set>

#include "properties/description/dates.hpp"
#include "properties/description/graph.hpp"
#include "properties/description/people.hpp"
#include "properties/description/syntax.hpp"
#include "properties/description/values.hpp"
#include "properties/description/writer.hpp"

namespace gabarito::description {
namespace {

/// Each is tried only if the one before fails, so that a space which a value can hold stays in it.
enum class Spacing { clean, free, loose };

constexpr std::string_view blanks = " \t";
constexpr std::string_view white_space = " \t\n";
constexpr std::size_t no_frame = SIZE_MAX;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) { return properties::Dice(hash, more).next(); }

/// Backtracks, with stacks of its own since a list may be long, and never tries one state twice.
class Reader {
 public:
  Reader(const Program& program, std::string_view text, Spacing spacing)
      : program_(program), text_(text), spacing_(spacing), values_(program.names) {}

  input::Parsed<Built> whole() {
    const std::size_t most_work = 2'000'000 + (100 + program_.elements.size()) * text_.size();
    now_.next = &program_.root;
    while (++values_.work < most_work) {
      before_ = {now_, writer_.mark(), values_.mark(), choices_.size(), frames_.size()};
      if (now_.next == nullptr && now_.frame == no_frame) {
        if (is_at_end()) return built();
      } else if (now_.next != nullptr ? enter(*now_.next) : go_on(Frame(frames_[now_.frame]))) {
        continue;
      }
      if (!backtrack()) return input::refuse(placed());
    }
    furthest_ = 0;
    fail("spec.ambiguous", program_.root, 0, 0);
    return input::refuse(placed());
  }

  bool ran_out_of_text() const { return shown_at_ == text_.size(); }

 private:
  /// An element whose parts are being read. Frames never change, so an old state can go on from one.
  struct Frame {
    const Element* element;
    std::size_t parent;
    Writer::Mark start;
    std::size_t start_at;
    std::size_t first_choice;
    std::size_t done = 0;
    std::size_t fewest = 0;
    std::size_t most = 0;
    std::uint64_t hash = 0;
  };

  struct State {
    std::size_t at = 0;
    const Element* next = nullptr;
    std::size_t frame = no_frame;
    /// Which way to go from here; those before it have failed.
    std::size_t option = 0;
    /// Of the values that any expression mentions.
    std::uint64_t hash = 0;
  };

  struct Saved {
    State state;
    Writer::Mark text;
    std::size_t values;
    std::size_t choices;
    std::size_t frames;
  };

  /// Keeps the next option for later. False if this state has already failed.
  bool offer_another() {
    if (before_.state.option == 0) {
      const std::uint64_t frame = now_.frame == no_frame ? 0 : frames_[now_.frame].hash;
      const std::size_t next = now_.next == nullptr ? 0 : now_.next->id + 1;
      const std::size_t spacing = (before_.text.owes_space ? 2 : 0) + (writer_.starts_line() ? 1 : 0);
      if (!tried_.insert(mixed(mixed(mixed(frame, now_.hash), before_.state.at), 4 * next + spacing)).second)
        return false;
    }
    ++saved_.emplace_back(before_).state.option;
    return true;
  }

  bool backtrack() {
    if (saved_.empty()) return false;
    const Saved& saved = saved_.back();
    now_ = saved.state;
    writer_.rewind(saved.text);
    values_.rewind(saved.values);
    choices_.resize(saved.choices);
    frames_.resize(saved.frames);
    saved_.pop_back();
    return true;
  }

  std::size_t skip(std::string_view skipped, std::size_t from) const {
    return std::min(text_.find_first_not_of(skipped, from), text_.size());
  }

  /// The reason that is given is the one met furthest into the text: at `reached`, about what is at `from`.
  bool fail(const std::string& cause, const Element& element, std::size_t from, std::size_t reached,
            const std::string& expected = "") {
    if (reached == furthest_ && cause == "spec.wrong-text" && problem_.cause == cause) {
      if (problem_.expected.size() < 100 && problem_.expected.find(expected) == std::string::npos)
        problem_.expected += ", " + expected;
    } else if (reached > furthest_ || problem_.cause.empty() || cause == "spec.ambiguous") {
      furthest_ = reached;
      shown_at_ = from;
      const Element* named = &element;
      while (named->slot == no_slot && named->parent != nullptr) named = named->parent;
      problem_ = {.cause = cause,
                  .expected = expected,
                  .subject = named->slot != no_slot ? program_.names[named->slot].text
                                                    : (program_.has_calls ? "calls.spec:" : "input.spec:") +
                                                          std::to_string(element.place.line)};
    }
    return false;
  }

  /// Says what is missing where the line or the text has ended.
  bool mismatch(const std::string& cause, const Element& element, std::size_t at,
                const std::string& expected = "") {
    const std::size_t next = skip(blanks, at);
    if (next == text_.size()) return fail("spec.input-ends", element, next, at);
    if (text_[next] == '\n') return fail("spec.line-ends", element, next, at);
    return fail(cause, element, at, at, expected);
  }

  input::Problem placed() {
    const std::string_view before = text_.substr(0, shown_at_);
    problem_.place = {.line = std::ranges::count(before, '\n') + 1,
                      .column = static_cast<int>(characters_in(before.substr(before.rfind('\n') + 1))) + 1};
    if (!text_.substr(shown_at_).starts_with('\n'))
      problem_.found =
          excerpt(text_.substr(shown_at_, text_.find_first_of(white_space, shown_at_ + 1) - shown_at_));
    return problem_;
  }

  /// Where a token starts, after the space that is owed; nothing if that space is missing.
  std::optional<std::size_t> token_start(bool holds_blanks) const {
    const std::size_t at = now_.at;
    const bool is_apart = writer_.owes_space() || writer_.starts_line();
    if (spacing_ == Spacing::clean || holds_blanks || !is_apart) {
      if (!writer_.owes_space()) return at;
      const std::string_view spaces = white_space.substr(0, static_cast<std::size_t>(spacing_) + 1);
      return at < text_.size() && spaces.find(text_[at]) != std::string_view::npos ? std::optional(at + 1)
                                                                                   : std::nullopt;
    }
    const std::size_t start = skip(spacing_ == Spacing::loose ? white_space : blanks, at);
    return start == at && writer_.owes_space() ? std::nullopt : std::optional(start);
  }

  bool end_line(const Element& element) {
    const std::size_t end = spacing_ == Spacing::clean ? now_.at : skip(blanks, now_.at);
    if (end < text_.size() && text_[end] == '\n') {
      now_.at = end + 1;
    } else if (spacing_ == Spacing::loose && (end > now_.at || writer_.starts_line())) {
      now_.at = end;
    } else {
      return fail(end == text_.size() ? "spec.input-ends" : "spec.line-goes-on", element, end, end);
    }
    writer_.end_line();
    return true;
  }

  bool is_at_end() {
    const std::size_t end = spacing_ == Spacing::clean ? now_.at : skip(white_space, now_.at);
    return end == text_.size() || fail("spec.input-goes-on", program_.root, end, now_.at);
  }

  bool literal(const Element& element, const std::string& text) {
    if (text.empty()) return true;
    const std::optional<std::size_t> start = token_start(blanks.find(text[0]) != std::string_view::npos);
    if (!start || !text_.substr(*start).starts_with(text))
      return mismatch("spec.wrong-text", element, start.value_or(now_.at), '"' + excerpt(text) + '"');
    now_.at = *start + text.size();
    writer_.put(text);
    return true;
  }

  bool number(const Element& element) {
    const std::optional<std::size_t> start = token_start(false);
    if (!start) return mismatch("spec.no-space", element, now_.at);
    constexpr std::string_view digits = "0123456789";
    const std::size_t first = *start + (text_.substr(*start).starts_with('-') ? 1 : 0);
    std::size_t end = skip(digits, first);
    if (end == first) return mismatch("spec.no-number", element, *start);
    const bool has_point = end < text_.size() && text_[end] == '.' && skip(digits, end + 1) > end + 1;
    if (has_point && (element.decimals > 0 || !program_.has_joins)) end = skip(digits, end + 1);
    if (program_.has_joins) {
      // The next value may start with a digit. One too many is still read, to say that it is out of range.
      const std::size_t longest =
          element.range.width() / 3 + static_cast<std::size_t>(element.width + element.decimals) + 3;
      end = std::min(end, first + longest) - now_.option;
      if (end > first + 1 && !offer_another()) return false;
    }
    const std::string_view written = text_.substr(*start, end - *start);
    values_.work += written.size() / 4;
    const Decimal exact = *parse_decimal(written);
    const Integer value = exact.at(element.decimals);
    const std::string clean = spell(value, element.decimals, element.width);
    if (written != clean) {
      if (Decimal{value, element.decimals}.at(exact.decimals) != exact.digits ||
          (element.decimals == 0 && exact.decimals > 0))
        return fail(element.decimals == 0 ? "spec.no-integer" : "spec.too-many-decimals", element, *start,
                    end, std::to_string(element.decimals));
      const bool has_other_decimals = written == spell(exact.digits, exact.decimals, element.width);
      if (spacing_ == Spacing::clean || !has_other_decimals)
        return fail("spec.misspelled-number", element, *start, end, excerpt(clean));
    }
    if (const Range range = values_.bounds(element); !range.has(value))
      return fail(
          "spec.out-of-range", element, *start, end,
          excerpt(spell(range.low, element.decimals)) + ".." + excerpt(spell(range.high, element.decimals)));
    now_.at = end;
    writer_.put(clean);
    choices_.push_back({&element, value});
    return true;
  }

  bool date(const Element& element) {
    const std::optional<std::size_t> start = token_start(false);
    const auto found = start ? read_date(element, text_.substr(*start)) : std::nullopt;
    if (!found) return mismatch("spec.no-date", element, start.value_or(now_.at), element.layout);
    const auto& [days, length] = *found;
    if (!element.range.has(days)) {
      return fail("spec.out-of-range", element, *start, *start + length,
                  spelled(element, element.range.low) + ".." + spelled(element, element.range.high));
    }
    now_.at = *start + length;
    writer_.put(text_.substr(*start, length));
    choices_.push_back({&element, days});
    return true;
  }

  /// A later option has a word less.
  bool name(const Element& element) {
    const auto [fewest, most] = counts(element);
    const std::size_t start = token_start(false).value_or(now_.at);
    std::string found =
        start == now_.at && writer_.owes_space() ? "" : read_name(text_.substr(start, 2 * most + 4));
    for (std::size_t option = 0; option < now_.option; ++option) found.resize(found.rfind(' '));
    if (found.find(' ') != std::string::npos && !offer_another()) return false;
    const std::string written = name_in_utf8(found);
    if (found.empty() && fewest > 0) return mismatch("spec.no-name", element, start);
    if (found.size() < fewest || found.size() > most) {
      return fail(found.size() > most ? "spec.too-long" : "spec.too-short", element, start,
                  start + written.size(), std::to_string(fewest) + ".." + std::to_string(most));
    }
    if (!found.empty()) now_.at = start + written.size();
    writer_.put(written);
    choices_.push_back({&element, found.size(), found});
    return true;
  }

  /// A graph is legal if nothing in it has to be changed.
  bool graph(const Element& edge, const Frame& repeat) {
    const Vertices vertices{values_.bounds(edge.parts[0])};
    std::vector<Link> links;
    for (std::size_t index = repeat.first_choice; index < choices_.size(); ++index) {
      if (choices_[index].element == edge.parts.data())
        links.push_back(vertices.link_of(choices_[index], choices_[index + 1]));
    }
    values_.work += links.size() + vertices.size() / 64;
    const bool has_enough = !edge.graph->connected || links.size() + 1 >= vertices.size();
    const bool has_too_many = edge.graph->tree && !links.empty() && links.size() >= vertices.size();
    if (has_enough && !has_too_many && legalised(*edge.graph, vertices.size(), links) == links) return true;
    return fail("spec.wrong-graph", edge, std::min(skip(white_space, repeat.start_at), now_.at), now_.at + 1,
                edge.text);
  }

  std::pair<std::size_t, std::size_t> counts(const Element& element) {
    const Range range = values_.bounds(element);
    return {to_count(range.low), element.unbounded ? most_weight : to_count(range.high)};
  }

  bool run(const Element& element) {
    const auto [fewest, most] = counts(element);
    const std::optional<std::size_t> start =
        token_start(element.text.find_first_of(blanks) != std::string::npos);
    const std::size_t from = start.value_or(now_.at);
    // A later option is shorter than the first by as much, and the first is looked for only once.
    if (now_.option == 0) {
      const std::string_view rest = text_.substr(from, start ? most + 1 : 0);
      const std::size_t found = std::min(rest.find_first_not_of(element.text), rest.size());
      values_.work += found / 8;
      const std::size_t end = from + found;
      const std::string wanted =
          fewest == most ? std::to_string(most) : std::to_string(fewest) + ".." + std::to_string(most);
      if (found > most && element.slot != no_slot) fail("spec.too-long", element, from, end, wanted);
      const bool stops_inside =
          start && end < text_.size() && white_space.find(text_[end]) == std::string_view::npos;
      if (found <= most && stops_inside && (found < fewest || element.slot != no_slot))
        fail("spec.wrong-character", element, end, end);
      if (found < fewest || fewest > most)
        return found == 0 ? mismatch("spec.wrong-character", element, from)
                          : fail("spec.too-short", element, from, end, wanted);
      if (std::min(found, most) > fewest && !offer_another()) return false;
      if (std::min(found, most) > fewest) saved_.back().state.option = most - std::min(found, most) + 1;
      now_.option = most - std::min(found, most);
    } else if (most - now_.option > fewest) {
      offer_another();
    }
    const std::string_view taken = text_.substr(from, most - now_.option);
    values_.work += taken.size() / 64;
    if (!taken.empty()) now_.at = from + taken.size();
    writer_.put(taken);
    choices_.push_back({&element, taken.size(), std::string(taken)});
    return true;
  }

  bool leave(const Element& element, Writer::Mark start, std::size_t start_at) {
    now_.next = nullptr;
    now_.option = 0;
    if (element.slot != no_slot) {
      std::string text = writer_.since(start);
      if (program_.names[element.slot].is_mentioned) {
        now_.hash = mixed(now_.hash, std::hash<std::string>()(text) + element.slot);
        Value value = element.kind == Kind::number ? Value{choices_.back().number}
                                                   : Value{characters_in(text), std::move(text)};
        if (!values_.add(element, std::move(value))) {
          const char* cause = !element.sorted    ? "spec.not-distinct"
                              : element.distinct ? "spec.not-increasing"
                                                 : "spec.not-sorted";
          return fail(cause, element, std::min(skip(white_space, start_at), now_.at), now_.at + 1);
        }
      }
    }
    return literal(element, element.closing) && (!element.ends_line || end_line(element));
  }

  void descend(Frame frame, const Element* part) {
    const std::size_t done = frame.element->unbounded ? std::min(frame.done, frame.fewest) : frame.done;
    frame.hash =
        mixed(mixed(frame.parent == no_frame ? 0 : frames_[frame.parent].hash, frame.element->id), done);
    const Slot slot = frame.element->slot;
    if (slot != no_slot && program_.names[slot].is_mentioned) frame.hash = mixed(frame.hash, frame.start_at);
    now_.frame = frames_.size();
    now_.next = part;
    now_.option = 0;
    frames_.push_back(frame);
  }

  bool where(const Element& element) {
    if (values_.evaluate(*element.test).low == 1) return true;
    const std::size_t line = now_.at < 2 ? 0 : text_.rfind('\n', now_.at - 2) + 1;
    return fail("spec.condition-fails", element, line, now_.at, excerpt(element.text));
  }

  bool enter(const Element& element) {
    if (element.after_space) writer_.space();
    if (!literal(element, element.opening)) return false;
    Frame frame{&element, now_.frame, writer_.mark(), now_.at, choices_.size()};
    switch (element.kind) {
      case Kind::literal:
        return literal(element, element.text) && leave(element, frame.start, frame.start_at);
      case Kind::number:
        return (element.layout.empty() ? number(element) : date(element)) &&
               leave(element, frame.start, frame.start_at);
      case Kind::run:
        return (element.is_name ? name(element) : run(element)) &&
               leave(element, frame.start, frame.start_at);
      case Kind::where:
        return where(element) && leave(element, frame.start, frame.start_at);
      case Kind::either: {
        const std::size_t branch = now_.option;
        if (branch + 1 < element.parts.size() && !offer_another()) return false;
        choices_.push_back({&element, branch});
        descend(frame, &element.parts[branch]);
        return true;
      }
      case Kind::repeat:
        std::tie(frame.fewest, frame.most) = counts(element);
        if (frame.fewest > frame.most) return fail("spec.no-count", element, now_.at, now_.at);
        values_.open(element);
        values_.start_grids(element);
        [[fallthrough]];
      default:
        descend(frame, nullptr);
        return true;
    }
  }

  bool go_on(Frame frame) {
    const Element& element = *frame.element;
    if (element.kind == Kind::sequence && frame.done < element.parts.size()) {
      const Element* part = &element.parts[frame.done++];
      descend(frame, part);
      return true;
    }
    if (element.kind == Kind::repeat) {
      const bool goes_on = frame.done < frame.most && now_.option == 0;
      if (goes_on && frame.done >= frame.fewest && !offer_another()) return false;
      choices_.push_back({&element, goes_on ? 1 : 0});
      if (goes_on) {
        if (frame.done > 0 && element.text == " ") writer_.space();
        if (frame.done > 0 && element.text != " " && !literal(element, element.text)) return false;
        ++frame.done;
        descend(frame, element.parts.data());
        return true;
      }
      if (!std::ranges::all_of(element.edges, [&](const Element* edge) { return graph(*edge, frame); }))
        return false;
      values_.close(element);
    }
    values_.forget(element);
    now_.frame = frame.parent;
    return leave(element, frame.start, frame.start_at);
  }

  Node tree(const Element& element, std::size_t& next) {
    if (element.kind == Kind::number || element.kind == Kind::run) return std::move(choices_[next++]);
    Node node{&element};
    if (element.kind == Kind::either) {
      node.number = choices_[next++].number;
      node.parts.push_back(tree(element.parts[to_count(node.number)], next));
    } else if (element.kind == Kind::repeat) {
      while (choices_[next++].number == 1) node.parts.push_back(tree(element.parts[0], next));
      node.number = node.parts.size();
    } else {
      for (const Element& part : element.parts) node.parts.push_back(tree(part, next));
    }
    return node;
  }

  Built built() {
    std::size_t next = 0;
    return {tree(program_.root, next), writer_.text()};
  }

  const Program& program_;
  std::string_view text_;
  Spacing spacing_;
  Values values_;
  Writer writer_;
  State now_;
  Saved before_{};
  std::vector<Saved> saved_;
  std::vector<Frame> frames_;
  /// In the order in which they were made. A repeat has a 1 before each round, and then a 0.
  std::vector<Node> choices_;
  std::unordered_set<std::uint64_t> tried_;
  input::Problem problem_;
  std::size_t furthest_ = 0;
  std::size_t shown_at_ = 0;
};

std::string with_plain_line_ends(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::string plain;
  plain.reserve(text.size() + 2);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r' || (at + 1 < text.size() && text[at + 1] != '\n')) plain += text[at];
  }
  if (!plain.empty() && plain.back() != '\n') plain += '\n';
  return plain;
}

input::Parsed<Built> read_lines(const Program& program, std::string_view text, bool loosely) {
  const std::string plain = with_plain_line_ends(text);
  if (plain.size() > most_weight)
    return input::refuse({.cause = "spec.input-too-long", .place = {.line = 1, .column = 1}});
  input::Parsed<Built> result = Reader(program, plain, Spacing::clean).whole();
  if (program.final_newline == FinalNewline::never ||
      (program.final_newline == FinalNewline::optional && !result)) {
    const std::string ended = std::string(text) + '\n';
    if (auto exact = Reader(program, ended, Spacing::clean).whole()) return exact;
  }
  for (const Spacing spacing : {Spacing::free, Spacing::loose}) {
    if (result || (spacing == Spacing::loose && !loosely)) break;
    Reader reader(program, plain, spacing);
    result = reader.whole();
    if (result || !reader.ran_out_of_text()) continue;
    // An empty last line that lacks its newline is not there at all.
    const std::string longer = plain + '\n';
    if (auto again = Reader(program, longer, spacing).whole()) return again;
  }
  return result;
}

}  // namespace

input::Parsed<Built> read_text(const Program& program, std::string_view text, bool loosely) {
  input::Parsed<Built> result = read_lines(program, text, loosely);
  if (result && program.final_newline == FinalNewline::optional &&
      (!text.ends_with('\n') || result->text == std::string(text) + '\n')) {
    Node& ending = result->root.parts.back();
    ending = {ending.element, 1, "", {{&ending.element->parts[1]}}};
  }
  return result;
}

}  // namespace gabarito::description
