#include "harness/explain/line/clues.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "harness/explain/wrong_place.hpp"
#include "harness/syntax/weave/trace.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::line {
namespace {

constexpr std::size_t longest_quote = 30;

const Event* first_event(const Watched& watched, std::initializer_list<Event::Kind> kinds) {
  const auto event = std::ranges::find_if(
      watched.events, [&](const Event& one) { return std::ranges::find(kinds, one.kind) != kinds.end(); });
  return event == watched.events.end() ? nullptr : &*event;
}

/// What the program was given to read: on stdin, or else in a file.
std::string text_read(const Editable& program, const Watched& watched, bool is_stdin) {
  const std::string input = watched.trial.test->input->spell(program.subject.way.spelling);
  return is_stdin ? program.subject.feed(input).stdin_text : input;
}

std::map<std::string, std::string> looking_at(const std::string& input, std::size_t at) {
  at = std::min(at, input.size());
  const std::string rest = input.substr(at, std::min(longest_quote, input.find('\n', at) - at));
  return {{"text", rest}, {"number", std::to_string(1 + std::ranges::count(input.substr(0, at), '\n'))}};
}

/// Whether some statement on the line is a read and no more, so that nothing looks at how it went.
bool is_unchecked_read(const Editable& program, const toolchain::Spot& spot) {
  const Tree& tree = program.tree_of(spot.file);
  static const text::Pattern read(R"(\A(?:std::)?(?:scanf|fscanf|fgets|cin)\b)");
  return std::ranges::any_of(tree.nodes, [&](const Node& node) {
    return node.kind == syntax::Kind::simple && tree.line_of(node) == spot.line &&
           read.is_in(tree.text(node));
  });
}

toolchain::Spot printer_of(const Editable& program, const Watched& watched, std::size_t offset) {
  const auto event = std::ranges::find_if(watched.events, [&](const Event& one) {
    return one.kind == Event::Kind::wrote && one.one <= offset && offset < one.two;
  });
  return event == watched.events.end() ? toolchain::Spot{} : program.spot_of(event->place);
}

std::string word_at(const std::string& output, std::size_t at) {
  const auto is_letter = [&](std::size_t index) {
    return index < output.size() && ((output[index] & 0x80) != 0 || std::isalpha(output[index]) != 0);
  };
  std::size_t end = at;
  while (is_letter(end)) ++end;
  while (end > at && is_letter(at - 1)) --at;
  return output.substr(at, end - at);
}

/// Makes the array into which a line is read far longer.
std::optional<Repair> with_more_room(const Tree& tree, int line) {
  for (const Node& call : tree.nodes) {
    if (call.callee() != "fgets" || tree.line_of(call) != line || call.children.size() < 3) continue;
    const Node* array = syntax::root_of(*call.children[1]).declaration;
    Repair repair;
    const auto enlarge = [&](const Node& size) {
      repair.edits.push_back({Edit::Kind::constant, tree.path, line, size.begin, size.end - size.begin,
                              "20 * (" + tree.text(size) + ")"});
    };
    for (const Node* part : array != nullptr ? array->children : std::vector<const Node*>()) {
      if (part->role == syntax::Role::size) enlarge(*part);
    }
    if (repair.edits.empty()) continue;
    if (!tree.text(*call.children[2]).starts_with("sizeof")) enlarge(*call.children[2]);
    return repair;
  }
  return std::nullopt;
}

std::string lines_of(const std::set<int>& places) {
  std::vector<std::string> lines;
  lines.reserve(places.size());
  for (const int place : places) lines.push_back(std::to_string(place & 0xFFFF));
  return text::join(lines, ", ");
}

/// Where a statement would follow all those lines, in no loop, and be reached by every run.
toolchain::Spot after_all(const Editable& program, const std::set<int>& places,
                          const std::vector<Watched>& watched) {
  const toolchain::Spot last = program.spot_of(*places.rbegin());
  if (program.spot_of(*places.begin()).file != last.file) return {};
  const Tree& tree = program.tree_of(last.file);
  for (const Node& node : tree.nodes) {
    const int line = tree.line_of(node);
    if (line <= last.line) continue;
    if (node.kind == syntax::Kind::function) break;
    const auto reaches = [&](const Watched& one) {
      return one.ran.contains(program.place_of(last.file, line));
    };
    if (node.is_step() && node.inside({syntax::Kind::loop}) == nullptr &&
        std::ranges::all_of(watched, reaches))
      return {last.file,
              node.previous() == nullptr ? line : std::min(line, tree.line_at(node.previous()->end) + 1)};
  }
  return {};
}

}  // namespace

std::optional<Clue> stuck_loop(const Editable& program, const Watched& watched) {
  std::set<int> places;
  for (const Event& event : watched.events) {
    if (event.kind == Event::Kind::stuck) places.insert(event.place);
  }
  if (places.empty()) return std::nullopt;
  const toolchain::Spot first = program.spot_of(*places.begin());
  const toolchain::Spot last = program.spot_of(*places.rbegin());
  if (first.file.empty() || first.file != last.file) return std::nullopt;
  const Tree& tree = program.tree_of(first.file);
  Clue clue{LineEvidence::loop, {first.file}};
  for (const Node& node : tree.nodes) {
    if (node.kind == syntax::Kind::loop && tree.line_of(node) <= first.line &&
        tree.line_at(node.end) >= last.line)
      clue.spot.line = tree.line_of(node);
  }
  if (clue.spot.line == 0) return std::nullopt;
  clue.account.push_back(
      {"place.loop", {{"line", std::to_string(clue.spot.line)}, {"steps", std::to_string(watched.steps)}}});
  const Event* input =
      first_event(watched, {Event::Kind::past_end, Event::Kind::all_read, Event::Kind::input_left});
  const bool is_own_input = input != nullptr && !program.subject.exercise().calls &&
                            (input->place == 0 || program.subject.way.channel == Channel::stdin_stream);
  if (is_own_input) clue.account.push_back({"place.loop-" + name_of(input->kind)});
  return clue;
}

std::optional<Clue> cut_line(const Editable& program, const Watched& watched) {
  const Event* event = first_event(watched, {Event::Kind::cut});
  const toolchain::Spot spot = event != nullptr ? program.spot_of(event->place) : toolchain::Spot{};
  const std::optional<Repair> roomier =
      spot.line > 0 ? with_more_room(program.tree_of(spot.file), spot.line) : std::nullopt;
  if (!roomier) return std::nullopt;
  const std::unique_ptr<execute::Batch> batch = program.build({program.edited(*roomier)}, false);
  if (!batch->build().succeeded()) return std::nullopt;
  std::atomic<std::int64_t> cpu_ms = 2000;
  const CasePtr& test = watched.trial.test;
  if (!trial_of(program.subject, test,
                program.run(*batch, {{test, Editable::woven_patch({})}}, cpu_ms).front().run)
           .has_right_values())
    return std::nullopt;
  std::map<std::string, std::string> arguments = looking_at(
      text_read(program, watched, program.subject.way.channel == Channel::stdin_stream), event->one);
  arguments.insert({{"line", std::to_string(spot.line)}, {"room", std::to_string(event->two)}});
  return Clue{LineEvidence::read, spot, {{"place.read-cut", arguments}}};
}

std::optional<Clue> failed_read(const Editable& program, const Watched& watched,
                                const std::vector<Watched>& others) {
  const Event* event = first_event(watched, {Event::Kind::refused, Event::Kind::ended});
  if (event == nullptr) return std::nullopt;
  const bool is_harmless = std::ranges::any_of(others, [&](const Watched& other) {
    const Event* own = first_event(other, {Event::Kind::refused, Event::Kind::ended});
    return event->kind == Event::Kind::ended && other.trial.has_right_values() && own != nullptr &&
           own->place == event->place;
  });
  const toolchain::Spot spot = program.spot_of(event->place);
  // A read that comes after all has been printed only waits for an Enter.
  const bool is_last = watched.trial.finished() &&
                       std::none_of(event, watched.events.data() + watched.events.size(),
                                    [](const Event& one) { return one.kind == Event::Kind::wrote; });
  if (is_harmless || is_last || spot.file.empty() || !is_unchecked_read(program, spot)) return std::nullopt;
  std::map<std::string, std::string> arguments =
      looking_at(text_read(program, watched, event->two != 0), event->one);
  arguments["line"] = std::to_string(spot.line);
  const bool at_line_end = event->kind == Event::Kind::refused && arguments["text"].empty();
  return Clue{LineEvidence::read,
              spot,
              {{at_line_end ? "place.read-at-line-end" : "place.read-" + name_of(event->kind), arguments}}};
}

std::optional<Message> misread_at(const Editable& program, const Watched& watched,
                                  const toolchain::Spot& spot, syntax::Cause cause) {
  const std::string input = text_read(program, watched, program.subject.way.channel == Channel::stdin_stream);
  for (const Event& event : watched.events) {
    if (program.spot_of(event.place) != spot || event.one > input.size()) continue;
    if (event.kind == Event::Kind::refused)
      return Message{"place.seen-refusing", looking_at(input, event.one)};
    if (event.kind != Event::Kind::read || event.two > input.size() || event.two <= event.one) continue;
    const std::string taken = input.substr(event.one, event.two - event.one);
    if (cause == syntax::Cause::line_break_left && taken.starts_with('\n'))
      return Message{"place.seen-line-break", looking_at(input, event.one)};
    if (cause != syntax::Cause::skips_spaces || taken.find(' ') == std::string::npos) continue;
    return Message{"place.seen-skipping",
                   looking_at(input, input.rfind('\n', event.one + taken.find(' ')) + 1)};
  }
  return std::nullopt;
}

std::optional<Clue> unset_variable(const Editable& program, Watch& watch, const Watched& watched) {
  constexpr std::size_t most_variables = 60;
  // The first is what the compiler fills it with anyway, and so must change nothing.
  constexpr std::array bytes{0xFE, 0, 1, 0x7F};
  std::vector<std::pair<std::size_t, int>> fills;
  for (std::size_t index = 0; index < std::min(watch.unset().size(), most_variables); ++index) {
    for (const int byte : bytes) fills.emplace_back(index, byte);
  }
  const std::vector<Trial> trials = watch.run_filled(watched.trial.test, fills);
  std::optional<Clue> clue;
  for (std::size_t fill = 0; fill < trials.size(); ++fill) {
    const Trial& trial = trials[fill];
    if (trial.verdict == watched.trial.verdict && trial.answer == watched.trial.answer) continue;
    if (fills[fill].second == bytes.front()) return std::nullopt;
    const std::size_t index = fills[fill].first;
    const auto [tree, variable] = watch.unset()[index];
    const std::string& name = variable->text;
    const int line = tree->line_at(variable->at);
    const auto use = std::ranges::find_if(watched.events, [&](const Event& event) {
      return event.kind == Event::Kind::unset && event.one == index;
    });
    if (use != watched.events.end()) {
      const Message account{"place.unset",
                            {{"name", name},
                             {"line", std::to_string(line)},
                             {"use", std::to_string(program.spot_of(use->place).line)}}};
      return Clue{LineEvidence::unset, {tree->path, line}, {account}};
    }
    // The place at which a part of it should have been set is not known.
    if (!clue)
      clue = {LineEvidence::unset,
              {},
              {{"place.partly-unset", {{"name", name}, {"line", std::to_string(line)}}}}};
  }
  return clue;
}

std::optional<Clue> wrong_print(const Editable& program, const Watched& watched,
                                const std::vector<Trial>& cases) {
  const Trial& trial = watched.trial;
  const std::string& output = trial.run.out;
  const auto wrong = wrong_place(program.subject, trial);
  if (program.subject.settings().output != OutputMode::exact || !wrong) return std::nullopt;
  const std::size_t offset = wrong->first;
  const toolchain::Spot spot = printer_of(program, watched, offset);
  if (spot.line == 0) return std::nullopt;
  if (trial.verdict == Verdict::wrong_format) return Clue{LineEvidence::print, spot, {{"place.print"}}};
  const std::string word = word_at(output, offset);
  const std::vector<std::string> lines = text::split(program.subject.project().file(spot.file).content, '\n');
  const auto index = static_cast<std::size_t>(spot.line - 1);
  const auto has_word = [&](const Trial& other) {
    return other.test->expected.text.find(word) != std::string::npos;
  };
  if (word.size() < 2 || index >= lines.size() || lines[index].find(word) == std::string::npos ||
      program.subject.catalogue().has_many_answers || std::ranges::any_of(cases, has_word))
    return std::nullopt;
  return Clue{LineEvidence::print, spot, {{"place.label", {{"word", word}}}}};
}

std::optional<Clue> unended_line(const Editable& program, const std::vector<Watched>& watched) {
  std::set<int> places;
  for (const Watched& one : watched) {
    const std::string& output = one.trial.run.out;
    if (output.empty() || output.ends_with('\n') || !one.trial.test->expected.text.ends_with('\n')) continue;
    const toolchain::Spot spot = printer_of(program, one, output.size() - 1);
    if (spot.line > 0) places.insert(program.place_of(spot.file, spot.line));
  }
  if (places.empty()) return std::nullopt;
  if (places.size() > 1) {
    return Clue{LineEvidence::print,
                after_all(program, places, watched),
                {{"place.last-prints", {{"lines", lines_of(places)}}}}};
  }
  return Clue{LineEvidence::print, program.spot_of(*places.begin()), {{"place.last-print"}}};
}

}  // namespace gabarito::explain::line
