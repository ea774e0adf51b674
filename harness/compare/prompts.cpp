#include "harness/compare/prompts.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include "harness/text/ascii.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare {
namespace {

constexpr std::size_t most_prompts_tried = 80;

using Counters = std::vector<std::uint64_t>;

std::uint64_t take_counter(std::string_view& text) {
  std::uint64_t number = 0;
  for (; !text.empty() && text::is_digit(text.front()); text.remove_prefix(1))
    number = 10 * number + static_cast<std::uint64_t>(text.front() - '0');
  return number;
}

/// The length of the prompt at the start of `shown`, or 0. Each of its numbers must be as it first was, as it
/// was the `last` time, or one more.
std::size_t match_prompt(std::string_view shown, const Prompt& prompt, Counters& last) {
  std::string_view rest = shown;
  Counters own;
  for (std::string_view wanted = prompt.text; !wanted.empty();) {
    if (!rest.empty() && text::is_digit(wanted.front()) && text::is_digit(rest.front())) {
      const std::uint64_t first = take_counter(wanted);
      const std::uint64_t number = own.emplace_back(take_counter(rest));
      const bool goes_on = prompt.counts && !last.empty() && number - last[own.size() - 1] <= 1;
      if (number != first && !goes_on) return 0;
      continue;
    }
    if (!rest.starts_with(wanted.front())) return 0;
    wanted.remove_prefix(1);
    rest.remove_prefix(1);
  }
  if (prompt.counts && own == last) return 0;
  last = std::move(own);
  return shown.size() - rest.size() - (prompt.text.ends_with('\n') ? 1 : 0);
}

/// Calls `found` with the index and the span of each prompt that starts a line or follows another.
template <class Found>
void each_prompt(std::string_view shown, const std::vector<Prompt>& prompts, Found found) {
  std::vector<Counters> last(prompts.size());
  std::vector<std::size_t> times(prompts.size());
  for (std::size_t at = 0; at < shown.size() && !prompts.empty();) {
    std::size_t length = 0;
    for (std::size_t index = 0; index < prompts.size() && length == 0; ++index) {
      if (times[index] < prompts[index].most)
        length = match_prompt(shown.substr(at), prompts[index], last[index]);
      if (length == 0) continue;
      ++times[index];
      found(index, Span{at, at + length});
    }
    at = length > 0 ? at + length : std::min(shown.find('\n', at), shown.size()) + 1;
  }
}

struct Sighting {
  Prompt prompt;
  /// It came right before a wait, and has words that end in a mark.
  bool asks = false;
};

/// The lines that were printed before a wait, by their text with '#' for each number.
std::vector<Sighting> printed_before_waits(const std::vector<Exchange>& exchanges) {
  static const text::Pattern digits(R"(\d+)");
  std::map<std::string, Sighting> found;
  for (const Exchange& exchange : exchanges) {
    for (std::size_t done = 0; const std::size_t pause : exchange.pauses) {
      const std::string chunk = exchange.output.substr(done, pause - done);
      done = pause;
      const std::vector<std::string> lines = text::split(on_screen(chunk), '\n');
      for (const std::string& line : lines) {
        const bool has_word = std::ranges::any_of(cut(line), &Piece::is_word);
        if (text::trim(line).empty() || (!has_word && digits.is_in(line))) continue;
        const std::string own = line + (&line != &lines.back() || chunk.ends_with('\n') ? "\n" : "");
        const std::string shape = digits.replace_all(own, "#");
        if (found.size() == most_prompts_tried && !found.contains(shape)) continue;
        Sighting& seen = found.try_emplace(shape, Sighting{{own}}).first->second;
        seen.prompt.counts = seen.prompt.counts || own != seen.prompt.text;
        seen.asks = seen.asks || (&line == &lines.back() && has_word && is_mark(text::trim(line).back()));
      }
    }
  }
  std::vector<Sighting> sightings;
  sightings.reserve(found.size());
  for (const auto& [shape, seen] : found) sightings.push_back(seen);
  std::ranges::stable_sort(sightings, std::greater(),
                           [](const Sighting& seen) { return seen.prompt.text.size(); });
  return sightings;
}

/// Whether each count is the same multiple of its size, plus a constant.
bool follows(const std::vector<std::int64_t>& counts, const std::vector<std::int64_t>& sizes) {
  const auto far = static_cast<std::size_t>(
      std::ranges::max_element(sizes, {}, [&](std::int64_t size) { return std::abs(size - sizes[0]); }) -
      sizes.begin());
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const std::int64_t gain = counts[index] - counts[0];
    if (sizes[far] == sizes[0]
            ? gain != 0
            : gain * (sizes[far] - sizes[0]) != (counts[far] - counts[0]) * (sizes[index] - sizes[0]))
      return false;
  }
  return true;
}

}  // namespace

std::vector<Prompt> find_prompts(const std::vector<Exchange>& exchanges) {
  const std::vector<Sighting> sightings = printed_before_waits(exchanges);
  if (sightings.empty()) return {};
  std::vector<Prompt> tried;
  tried.reserve(sightings.size());
  for (const Sighting& seen : sightings) tried.push_back(seen.prompt);
  std::vector<std::vector<std::int64_t>> counts(tried.size(), std::vector<std::int64_t>(exchanges.size()));
  std::vector<std::int64_t> lines;
  std::vector<std::int64_t> words;
  for (const Exchange& exchange : exchanges) {
    each_prompt(on_screen(exchange.output), tried,
                [&](std::size_t index, Span) { ++counts[index][lines.size()]; });
    lines.push_back(std::ranges::count(exchange.input, '\n'));
    std::istringstream stream(exchange.input);
    words.push_back(std::distance(std::istream_iterator<std::string>(stream), {}));
  }
  std::vector<Prompt> prompts;
  for (std::size_t index = 0; index < tried.size(); ++index) {
    const std::vector<std::int64_t>& own = counts[index];
    if (std::ranges::count_if(own, [](std::int64_t count) { return count > 0; }) < 2) continue;
    // A question may be put only after some inputs. Other text must come as often as the input's size says.
    if (!sightings[index].asks && !follows(own, lines) && !follows(own, words)) continue;
    prompts.push_back(tried[index]);
    if (std::ranges::min(own) == std::ranges::max(own))
      prompts.back().most = static_cast<std::size_t>(own[0]);
  }
  return prompts;
}

std::vector<Span> locate_prompts(std::string_view shown, const std::vector<Prompt>& prompts) {
  std::vector<Span> spans;
  each_prompt(shown, prompts, [&](std::size_t, Span span) { spans.push_back(span); });
  return spans;
}

}  // namespace gabarito::compare
