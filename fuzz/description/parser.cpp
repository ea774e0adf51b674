#include <algorithm>

#include "fuzz/common/require.hpp"
#include "fuzz/targets.hpp"
#include "harness/authored/calls/transcript.hpp"
#include "properties/description/description.hpp"

namespace gabarito::fuzz {
namespace {

using description::Case;
using description::Description;

std::string_view next_part(std::string_view& bytes) {
  const std::string_view part = bytes.substr(0, bytes.find('\f'));
  bytes.remove_prefix(std::min(part.size() + 1, bytes.size()));
  return part;
}

void require_place(const input::Problem& problem, std::string_view text) {
  require(problem.cause.starts_with("spec.") && problem.place.column >= 1 && problem.place.line >= 1 &&
              problem.place.line <= std::ranges::count(text, '\n') + 2,
          "a refusal has a cause and a place in the text");
}

void require_legal(const Description& described, const Case& made) {
  const auto read = described.read(made.text);
  require(read ? read->text == made.text : read.error().cause == "spec.ambiguous",
          "a case reads back as the same text");
}

void try_description(std::string_view bytes, bool has_calls) {
  const std::uint64_t seed = bytes.size();
  const std::string_view source = next_part(bytes);
  const auto described = has_calls ? Description::parse_calls(source) : Description::parse(source);
  if (!described) return require_place(described.error(), source);
  Case made = described->generate(seed, seed % 32);
  require_legal(*described, made);
  // The rest would add only time for a description whose smallest input is large.
  if (made.text.size() > 2000) return;

  const std::string_view text = next_part(bytes);
  if (const auto read = described->read_loosely(text)) {
    require_legal(*described, made = *read);
  } else {
    require_place(read.error(), text);
  }
  require_legal(*described, described->mutate(made, seed));
  const auto steps = described->shrinks(made);
  for (std::size_t index = seed % 3; index < steps.size(); index += 1 + steps.size() / 4) {
    if (const auto simpler = steps[index]()) require_legal(*described, *simpler);
  }

  const auto condition = described->condition(bytes);
  if (!condition) return require_place(condition.error(), bytes);
  // It is aimed the way that is known to be possible.
  if (const auto aimed = described->aim(*condition, described->holds(*condition, made), seed, seed % 8))
    require_legal(*described, *aimed);
}

}  // namespace

void descriptions(std::string_view bytes) { try_description(bytes, false); }

void calls(std::string_view bytes) {
  try_description(bytes, true);
  next_part(bytes);
  const std::string_view typed = next_part(bytes);
  authored::calls::read_record(typed);
  try {
    authored::calls::read_script(typed);
  } catch (const authored::calls::Misfit& misfit) {
    require(misfit.line >= 1 && misfit.line <= std::ranges::count(typed, '\n') + 1, "a refusal has a line");
  }
}

}  // namespace gabarito::fuzz
