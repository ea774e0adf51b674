// Which lines of the examples belong together: a search over counts, sentinels and the end of the input.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "harness/authored/draft/parts.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace drafting {
namespace {

constexpr std::size_t most_steps = 16;
/// The search reads the smallest examples, up to about this many bytes. Its result must then fit them all.
constexpr std::size_t searched_bytes = 6'000;
/// It stops once it has priced this many bytes and has a result.
constexpr std::size_t most_priced_bytes = 1'500'000;
/// Fewer lines than this, when their number never changes, are described one by one. Lines of numbers
/// need one more.
constexpr std::size_t least_fixed_rounds = 3;

using Lines = std::vector<std::string>;

/// A round of a `repeat`. Each part is one line, or as many as the word at that place of its first line says.
using Body = std::vector<int>;
constexpr int one_line = -1;

const std::vector<Body>& bodies() {
  static const std::vector<Body> all{
      {-1},        {-1, -1},    {-1, -1, -1}, {-1, -1, -1, -1}, {-1, -1, -1, -1, -1}, {-1, 0}, {-1, 1},
      {-1, 0, -1}, {-1, -1, 0}, {-1, -1, 1},  {-1, 0, 1}};
  return all;
}

struct Step {
  enum class Kind : std::uint8_t { line, counted, until_sentinel, until_end } kind = Kind::line;
  Body body{one_line};
  /// For a count: its index in the scope, and what is added to it.
  std::size_t count = 0;
  int more = 0;
  std::string sentinel{};
};

/// How far each example has been described.
struct Progress : Priced {
  std::vector<std::size_t> next{};
  std::vector<Known> known{};
  Scope scope{};
  std::vector<Step> steps{};
};

class Search {
 public:
  explicit Search(std::vector<Lines> examples) : examples_(std::move(examples)) {}

  Progress run() {
    explore(start());
    return *best_;
  }

  /// Nothing if the steps do not fit these examples.
  std::optional<Progress> replay(const std::vector<Step>& steps) {
    std::optional<Progress> at = start();
    for (auto step = steps.begin(); at && step != steps.end(); ++step) at = take(*at, *step);
    return at && is_done(*at) ? at : std::nullopt;
  }

 private:
  /// The lines of each part of a body, each with the number of its round.
  struct Rounds {
    std::vector<std::vector<std::pair<std::string_view, std::size_t>>> parts;
    std::vector<Known> known{};
    std::size_t least = SIZE_MAX;
    std::size_t most = 0;
  };

  Progress start() const {
    return {{}, std::vector<std::size_t>(examples_.size()), std::vector<Known>(examples_.size())};
  }

  bool is_done(const Progress& at) const {
    for (std::size_t index = 0; index < examples_.size(); ++index) {
      if (at.next[index] < examples_[index].size()) return false;
    }
    return !at.steps.empty();
  }

  void explore(const Progress& at) {
    if (is_done(at)) {
      best_ = at;
      return;
    }
    for (const Step& step : steps_from(at)) {
      if (best_ && priced_bytes_ > most_priced_bytes) return;
      const std::optional<Progress> further = take(at, step);
      if (further && (!best_ || further->bits < best_->bits)) explore(*further);
    }
  }

  /// The lines that every example has ahead. One example alone shows a sentinel only by its looks.
  std::vector<std::string> sentinels(const Progress& at) const {
    static const text::Pattern usual(
        R"(^(?:(?:0|-1|-?9{3,}|0\.0+) ?)+$|^(?i:fim|end|sair|exit|quit|stop|[#*.])$)");
    constexpr std::size_t most = 3;
    std::vector<std::string> found;
    const Lines& first = examples_.front();
    for (std::size_t line = first.size(); line-- > at.next[0] && found.size() < most;) {
      const std::string_view wanted = text::trim(first[line]);
      const bool is_last = line + 1 == first.size() && examples_.size() > 1;
      if (wanted.empty() || (!is_last && !usual.is_in(wanted)) || std::ranges::count(found, wanted) > 0)
        continue;
      bool is_in_all = true;
      for (std::size_t index = 1; index < examples_.size() && is_in_all; ++index) {
        is_in_all = std::any_of(examples_[index].begin() + static_cast<std::ptrdiff_t>(at.next[index]),
                                examples_[index].end(),
                                [&](const std::string& other) { return text::trim(other) == wanted; });
      }
      if (is_in_all) found.emplace_back(wanted);
    }
    return found;
  }

  std::vector<Step> steps_from(const Progress& at) const {
    std::vector<Step> steps;
    if (at.steps.size() < most_steps) {
      const std::vector<std::string> ends = sentinels(at);
      for (const Body& body : bodies()) {
        for (std::size_t count = 0; count < at.scope.size(); ++count) {
          for (const int more : {0, -1}) steps.push_back({Step::Kind::counted, body, count, more});
        }
        for (const std::string& end : ends) steps.push_back({Step::Kind::until_sentinel, body, 0, 0, end});
        if (body.size() == 1) steps.emplace_back();
      }
    }
    // This one always fits, and gives the search a price to beat from the start.
    steps.insert(steps.begin(), {Step::Kind::until_end});
    for (std::size_t body = 1; body < bodies().size(); ++body)
      steps.push_back({Step::Kind::until_end, bodies()[body]});
    return steps;
  }

  /// A line is taken for empty where the example has ended, but only as the last of a round.
  static bool read_round(const Lines& lines, std::size_t& next, const Body& body, bool may_lack,
                         Rounds& rounds) {
    const std::size_t first = next;
    for (std::size_t part = 0; part < body.size(); ++part) {
      std::optional<long long> count = 1;
      if (body[part] != one_line) {
        const std::vector<std::string_view> words = words_in(lines[first]);
        const auto place = static_cast<std::size_t>(body[part]);
        count = place < words.size() ? small_integer(words[place]) : std::nullopt;
      }
      if (!count || *count < 0) return false;
      if (may_lack && next == lines.size()) {
        rounds.parts[part].emplace_back("", rounds.known.size());
        continue;
      }
      if (static_cast<std::size_t>(*count) > lines.size() - next) return false;
      while ((*count)-- > 0) rounds.parts[part].emplace_back(lines[next++], rounds.known.size());
    }
    return true;
  }

  std::optional<Rounds> read_rounds(Progress& at, const Step& step) const {
    Rounds rounds{decltype(Rounds::parts)(step.body.size())};
    for (std::size_t index = 0; index < examples_.size(); ++index) {
      const Lines& lines = examples_[index];
      std::size_t& next = at.next[index];
      const long long wanted = step.kind == Step::Kind::counted ? at.known[index][step.count] + step.more : 1;
      if (wanted < 0) return std::nullopt;
      std::size_t done = 0;
      const auto goes_on = [&] {
        if (step.kind == Step::Kind::until_end) return next < lines.size();
        if (step.kind != Step::Kind::until_sentinel) return done < static_cast<std::size_t>(wanted);
        return next == lines.size() || text::trim(lines[next]) != step.sentinel;
      };
      for (; goes_on(); ++done) {
        if (!read_round(lines, next, step.body, step.kind == Step::Kind::line, rounds)) return std::nullopt;
        rounds.known.push_back(at.known[index]);
      }
      if (step.kind == Step::Kind::until_sentinel) ++next;
      rounds.least = std::min(rounds.least, done);
      rounds.most = std::max(rounds.most, done);
    }
    const bool has_all = std::ranges::none_of(rounds.parts, [](const auto& part) { return part.empty(); });
    return has_all ? std::optional(std::move(rounds)) : std::nullopt;
  }

  /// Adds the integers of the body's own lines to the scope, and to what each round knows.
  std::optional<Priced> describe_body(const Body& body, Rounds& rounds, Scope& scope) {
    Priced all;
    std::vector<std::pair<std::string, std::size_t>> counts;
    for (std::size_t part = 0; part < body.size(); ++part) {
      std::vector<Seen> lines;
      for (const auto& [line, round] : rounds.parts[part]) {
        lines.push_back({line, &rounds.known[round]});
        priced_bytes_ += line.size() + 1;
      }
      const LineGuess guess = describe_line(lines, scope, marks_);
      all.bits += guess.bits;
      if (part == 0) counts = guess.integers;
      if (body[part] != one_line) {
        const auto count = std::ranges::find_if(counts, [&](const auto& integer) {
          return integer.second == static_cast<std::size_t>(body[part]);
        });
        if (count == counts.end()) return std::nullopt;
        all.lines.push_back(
            {"repeat " + Marks::as_count(count->first), {{"draft.repeat-count", {{"name", count->first}}}}});
        append_block(all.lines, guess.lines);
        all.bits += 4;
        continue;
      }
      all.lines.insert(all.lines.end(), guess.lines.begin(), guess.lines.end());
      for (const auto& [mark, place] : guess.integers) {
        scope.push_back(mark);
        for (const auto& [line, round] : rounds.parts[part])
          rounds.known[round].push_back(*small_integer(words_in(line)[place]));
      }
    }
    return all;
  }

  std::optional<Progress> take(Progress at, const Step& step) {
    std::size_t ended = 0;
    for (std::size_t index = 0; index < examples_.size(); ++index)
      ended += at.next[index] == examples_[index].size();
    std::optional<Rounds> rounds = read_rounds(at, step);
    if (!rounds) return std::nullopt;
    const bool is_fixed = rounds->least == rounds->most;
    const bool has_numbers = std::ranges::any_of(words_in(rounds->parts[0][0].first), is_plain_number);
    const bool is_last_resort = at.steps.size() == most_steps;
    if (step.kind != Step::Kind::line && rounds->most < 2 && !is_last_resort) return std::nullopt;
    if (step.more != 0 && is_fixed) return std::nullopt;
    if (step.kind == Step::Kind::until_end && is_fixed &&
        rounds->most < least_fixed_rounds + (has_numbers ? 1 : 0) && !is_last_resort)
      return std::nullopt;
    Scope scope = at.scope;
    const std::optional<Priced> body = describe_body(step.body, *rounds, scope);
    if (!body) return std::nullopt;
    at.steps.push_back(step);
    at.bits += body->bits;
    if (step.kind == Step::Kind::line) {
      at.lines.insert(at.lines.end(), body->lines.begin(), body->lines.end());
      // A line may be missing only where it is a list whose count is 0, or is all that the example has.
      const bool is_counted =
          std::ranges::count(body->lines.front().guesses, "draft.list-count", &Message::key) > 0;
      if (ended > 0 && !is_counted && at.steps.size() > 1) return std::nullopt;
      at.scope = std::move(scope);
      at.known = std::move(rounds->known);
      return at;
    }
    if (step.kind == Step::Kind::counted) {
      const std::string count = Marks::as_count(at.scope[step.count]) + (step.more == 0 ? "" : "-1");
      // A count that follows the examples' different lengths is seldom chance.
      at.bits += step.more != 0 ? 12 : is_fixed ? 4 : -field_bits;
      // Of two numbers that fit alike, the one that counts nothing yet is the likelier.
      const auto uses = [&](const DraftLine& line) { return line.text.find(count) != std::string::npos; };
      if (std::ranges::any_of(at.lines, uses) || std::ranges::any_of(body->lines, uses)) at.bits += 0.5;
      at.lines.push_back({"repeat " + count, {{"draft.repeat-count", {{"name", count}}}}});
    } else {
      const bool has_sentinel = step.kind == Step::Kind::until_sentinel;
      at.bits += (has_sentinel ? 12 : 16) + 2 * field_bits * static_cast<double>(step.body.size() - 1) +
                 static_cast<double>(examples_.size()) * (2 + range_bits(rounds->least, rounds->most));
      const Message guess =
          has_sentinel ? Message{"draft.sentinel", {{"line", step.sentinel}}} : Message{"draft.until-end"};
      at.lines.push_back({is_fixed && !has_sentinel
                              ? fmt::format("repeat {}", rounds->most)
                              : fmt::format("repeat {}..{}", rounds->least, rounds->most),
                          {guess}});
    }
    append_block(at.lines, body->lines);
    if (step.kind == Step::Kind::until_sentinel) at.lines.push_back({quoted_text(step.sentinel)});
    return at;
  }

  std::vector<Lines> examples_;
  Marks marks_;
  std::optional<Progress> best_;
  std::size_t priced_bytes_ = 0;
};

Lines lines_of_example(std::string input) {
  if (input.starts_with("\xEF\xBB\xBF")) input.erase(0, 3);
  Lines lines = text::split(text::replace_all(input, "\r\n", "\n"), '\n');
  while (!lines.empty() && text::trim(lines.back()).empty()) lines.pop_back();
  return lines;
}

}  // namespace
}  // namespace drafting

Draft draft_from_examples(const std::vector<std::string>& inputs) {
  using namespace drafting;
  const std::set<std::string> different(inputs.begin(), inputs.end());
  std::vector<std::string> by_size(different.begin(), different.end());
  std::ranges::stable_sort(by_size, {}, &std::string::size);
  std::vector<Lines> all;
  std::vector<Lines> smallest;
  std::size_t bytes = 0;
  for (const std::string& input : by_size) {
    all.push_back(lines_of_example(input));
    bytes += input.size();
    if (bytes <= searched_bytes || smallest.size() < 2) smallest.push_back(all.back());
  }
  const Progress found = Search(smallest).run();
  Search whole(all);
  const std::optional<Progress> fitted = all.size() == smallest.size() ? found : whole.replay(found.steps);
  return with_structures(Marks::named(fitted ? fitted->lines : whole.run().lines), by_size);
}

}  // namespace gabarito::authored
