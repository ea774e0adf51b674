// A depth-first search over replies, the likeliest first. No program is kept waiting: each step starts it
// again with the replies so far, on a stdin that stays open, and stops it once it is idle.
#include "harness/judge/probe/dialogue.hpp"

#include <algorithm>

#include "harness/judge/probe/prompt.hpp"
#include "harness/text/ascii.hpp"

namespace gabarito::judge {
namespace {

/// For the first probe in the statement's spelling, and for each later try.
constexpr int most_runs = 40;
constexpr int most_later_runs = 14;
constexpr std::int64_t short_wait_ms = 60;
constexpr std::size_t pauses_before_many = 2;
constexpr const char* typed_name = "Fulano";

struct Position {
  Dialogue typed{};
  /// `file` until the input has been typed.
  Channel channel = Channel::file;
  /// The menus, each with the choice that was made in it.
  std::vector<std::pair<std::vector<Choice>, Choice>> chosen{};
  /// What the program had printed before the last reply.
  std::string printed{};
  /// Some reply was to a question or a choice that was not understood.
  bool is_guess = false;

  bool has_input() const { return channel != Channel::file; }
  Position after(std::string reply, bool guessed = false) const {
    Position next = *this;
    next.typed.push_back(std::move(reply));
    next.is_guess = is_guess || guessed;
    return next;
  }
};

std::string in_other_case(std::string key) {
  for (char& letter : key) letter = text::is_upper(letter) ? text::to_lower(letter) : text::to_upper(letter);
  return key;
}

/// Each choice is made once, and one that loads is made only if none has been. With the answer given, only
/// quitting is left.
std::vector<Position> menu_replies(const Position& at, const std::vector<Choice>& menu, bool is_answered) {
  std::vector<Choice> open = menu;
  std::erase_if(open, [&](const Choice& choice) {
    const bool is_spent = std::ranges::any_of(at.chosen, [&](const auto& earlier) {
      return earlier.first == menu && (earlier.second == choice || (choice.purpose == Purpose::load &&
                                                                    earlier.second.purpose == Purpose::load));
    });
    return is_spent || choice.purpose == Purpose::avoid || (is_answered && choice.purpose != Purpose::quit);
  });
  std::ranges::stable_sort(open, {}, &Choice::purpose);
  std::vector<Position> replies;
  for (const Choice& choice : open) {
    // A prompt may show "S/N" and take only small letters.
    for (const std::string& key : {choice.key, in_other_case(choice.key)}) {
      if (!replies.empty() && replies.back().typed.back() == key) continue;
      replies.emplace_back(at.after(key, choice.purpose == Purpose::unknown))
          .chosen.emplace_back(menu, choice);
    }
  }
  return replies;
}

std::vector<Position> replies_to(const Prompt& prompt, const Position& at, bool is_answered) {
  using enum Prompt::Kind;
  if (prompt.kind == menu) return menu_replies(at, prompt.choices, is_answered);
  if (prompt.kind == name) return {at.after(typed_name)};
  if (prompt.kind == enter) {
    const auto pauses = std::find_if(at.typed.rbegin(), at.typed.rend(),
                                     [](const std::string& line) { return !line.empty(); }) -
                        at.typed.rbegin();
    return {at.after(std::string(static_cast<std::size_t>(pauses) < pauses_before_many ? "" : enters_mark))};
  }
  std::vector<Position> replies;
  if (at.has_input()) return replies;
  if (prompt.kind == unknown && !at.is_guess) replies.push_back(at.after(typed_name, true));
  std::vector<Channel> channels{Channel::asked, Channel::asked_stem};
  channels.insert(prompt.kind == file ? channels.end() : channels.begin(), Channel::stdin_stream);
  for (const Channel channel : channels)
    replies.emplace_back(at.after(std::string(input_mark), prompt.kind == unknown)).channel = channel;
  return replies;
}

class Talk {
 public:
  Talk(Subject& subject, bool answers_already) : subject_(subject), answers_already_(answers_already) {}

  Conversation find() {
    // A second probe, since a faulty program may fail on the first; then the other spellings.
    for (std::size_t round = 0; round <= subject_.catalogue().spellings.size(); ++round) {
      probe_ = subject_.exercise().probe(round == 1 ? 1 : 0, subject_.settings().readings);
      spelling_ = round < 2 ? 0 : round - 1;
      runs_left_ = round == 0 ? most_runs : most_later_runs;
      if (explore({}) || !has_asked_ || !found_.dialogue.empty()) break;
    }
    if (found_.dialogue == Dialogue{std::string(input_mark)}) found_.dialogue.clear();
    return found_;
  }

  /// "1" does for a count, a piece's code, a row and a column alike.
  std::string find_question_for_one_piece() {
    constexpr std::size_t most_questions = 4;
    probe_ = subject_.exercise().probe(0, subject_.settings().readings);
    for (Position at; at.typed.size() < most_questions; at = at.after("1")) {
      const sandbox::Run run = listen(at);
      if (run.ending != sandbox::Ending::idle || !run.out.starts_with(at.printed)) break;
      const Prompt prompt = read_prompt(std::string_view(run.out).substr(at.printed.size()));
      if (asks_for_one_piece(prompt.text)) return prompt.text;
      if (prompt.text.empty()) break;
      at.printed = run.out;
    }
    return "";
  }

 private:
  /// What the program prints up to its next question, or to its end.
  sandbox::Run listen(const Position& at) {
    subject_.way = {at.channel, spelling_};
    subject_.dialogue = at.typed;
    execute::Feed feed = subject_.feed(probe_->input->spell(spelling_));
    feed.wait_ms = wait_ms_;
    --runs_left_;
    return subject_.program().run(std::move(feed), {.cold = true, .hurried = true});
  }

  enum class Given : std::uint8_t { nothing_whole, wrong_answer, right_answer };

  Given answer_in(std::string_view output) const {
    const Checker& checker = *subject_.exercise().checker;
    Given best = Given::nothing_whole;
    for (std::size_t layout = 0; layout < subject_.catalogue().layouts.size(); ++layout) {
      const Comparison read = checker.compare(*probe_, output, {layout});
      if (read.wrong.empty()) return Given::right_answer;
      if (is_complete(read.answer) && checker.is_telling(read.answer)) best = Given::wrong_answer;
    }
    return best;
  }

  /// Returns whether it has led to the right answer.
  bool explore(Position at) {
    if (runs_left_ <= 0) return false;
    const sandbox::Run run = listen(at);
    const bool waits = run.ending == sandbox::Ending::idle;
    const std::string_view screen =
        std::string_view(run.out).substr(run.out.starts_with(at.printed) ? at.printed.size() : 0);
    const Prompt prompt = waits ? read_prompt(screen) : Prompt{};
    // Text that asks nothing may be followed by a sleep, and not by a read.
    if (prompt.kind == Prompt::Kind::none && !prompt.text.empty() && !std::exchange(has_waited_long_, true)) {
      wait_ms_ = subject_.program().limits(0, {}).idle_ms;
      if (listen(at).out != run.out) return explore(std::move(at));
      wait_ms_ = short_wait_ms;
    }
    // The program did not take the reply that should have ended it.
    if (!at.chosen.empty() && at.chosen.back().first == prompt.choices &&
        at.chosen.back().second.purpose == Purpose::quit)
      return false;
    note(prompt, at);
    if (answers_already_ && !has_asked_) return false;
    const bool is_answered = answer_in(run.out) != Given::nothing_whole;
    at.printed = run.out;
    for (Position& next : waits ? replies_to(prompt, at, is_answered) : std::vector<Position>()) {
      if (explore(std::move(next))) return true;
    }
    if (found_.obstacle.empty()) found_.obstacle = last_question_;
    // As in a real case, the input now ends after the last reply. Some programs only answer then.
    if (!is_answered && !(waits && at.has_input())) return false;
    subject_.way = {at.channel, spelling_};
    subject_.dialogue = at.typed;
    const Trial trial = subject_.run(probe_, {.hurried = true});
    const Given given = trial.finished() ? answer_in(trial.run.out) : Given::nothing_whole;
    if (given == Given::right_answer ||
        (given == Given::wrong_answer && !at.is_guess && found_.dialogue.empty()))
      found_.dialogue = at.typed;
    return given == Given::right_answer;
  }

  void note(const Prompt& prompt, const Position& at) {
    using enum Prompt::Kind;
    if (prompt.kind == none || prompt.kind == file || prompt.kind == input) return;
    has_asked_ = true;
    if (prompt.kind != enter) last_question_ = prompt.text;
    found_.starts_with_menu = found_.starts_with_menu || (prompt.kind == menu && !at.has_input());
  }

  Subject& subject_;
  bool answers_already_;
  Conversation found_;
  CasePtr probe_;
  std::size_t spelling_ = 0;
  int runs_left_ = 0;
  std::int64_t wait_ms_ = short_wait_ms;
  bool has_waited_long_ = false;
  /// It has asked for something other than its input.
  bool has_asked_ = false;
  std::string last_question_;
};

}  // namespace

Conversation converse(Subject& subject, bool answers_already) {
  return Talk(subject, answers_already).find();
}

std::string question_for_one_piece(Subject& subject) {
  return Talk(subject, false).find_question_for_one_piece();
}

}  // namespace gabarito::judge
