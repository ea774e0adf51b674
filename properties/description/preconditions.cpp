// A case is made as if every precondition held. The referee then runs it, and the rounds in which one fails
// are taken out.
#include <algorithm>

#include "properties/description/build.hpp"
#include "properties/description/features.hpp"
#include "properties/description/outline.hpp"
#include "properties/description/read.hpp"

namespace gabarito::description {
namespace {

/// A case's questions, in the order of its text.
class Questions {
 public:
  struct Asked {
    const Element* where;
    std::size_t offset;
    std::string condition;
    /// The nearest around it, or null; and where that lies in the text.
    const Node* round = nullptr;
    std::size_t round_begin = 0;
    std::size_t round_end = SIZE_MAX;
  };

  explicit Questions(const Case& whole)
      : text_(whole.text), values_(whole.choices->program->names), pieces_(pieces_of(whole)) {
    add(whole.choices->root, nullptr, text_);
    std::ranges::stable_sort(all, {}, &Asked::offset);
  }

  std::string asked() const {
    std::string text;
    std::size_t done = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
      const Asked& one = all[index];
      auto lines = static_cast<std::size_t>(
          std::ranges::count(text_.substr(one.offset, one.round_end - one.offset), '\n'));
      for (std::size_t next = index + 1; next < all.size() && is_in_round_of(one, all[next]); ++next) ++lines;
      text.append(text_.substr(done, one.offset - done)).append("@where(").append(std::to_string(index));
      text.append(", ").append(std::to_string(lines)).append(", ").append(one.condition).append(")\n");
      done = one.offset;
    }
    return text.append(text_.substr(done));
  }

  std::vector<Asked> all;

 private:
  static bool is_in_round_of(const Asked& one, const Asked& later) {
    return later.offset < one.round_end || later.round == one.round;
  }

  std::size_t offset_of(std::string_view piece) const {
    return static_cast<std::size_t>(piece.data() - text_.data());
  }

  std::string condition_of(const Question& question) {
    std::string text = question.pieces[0];
    for (std::size_t index = 0; const Expression& value : question.values) {
      if (value.type == Type::text) {
        text.append("\"").append(values_.all(value.slot).back().text).append("\"");
      } else {
        text += spell(values_.evaluate(value).low, value.decimals);
      }
      text += question.pieces[++index];
    }
    return text;
  }

  void add(const Node& node, const Node* round, std::string_view round_text) {
    const Element& element = *node.element;
    const std::string_view piece = pieces_[next_++];
    if (element.call) last_call_ = offset_of(piece);
    if (element.question) {
      all.push_back({&element, element.question->precedes_call ? last_call_ : offset_of(piece),
                     condition_of(*element.question), round, offset_of(round_text),
                     offset_of(round_text) + round_text.size()});
    }
    const bool repeats = element.kind == Kind::repeat;
    if (repeats) values_.open(element);
    for (const Node& part : node.parts)
      add(part, repeats ? &part : round, repeats ? pieces_[next_] : round_text);
    if (repeats) values_.close(element);
    values_.forget(element);
    if (element.slot == no_slot) return;
    values_.add(element, element.kind == Kind::number ? Value{node.number}
                                                      : Value{characters_in(piece), std::string(piece)});
  }

  std::string_view text_;
  Values values_;
  std::vector<std::string_view> pieces_;
  std::size_t next_ = 0;
  std::size_t last_call_ = 0;
};

using RoundTest = std::function<bool(const Node& repeat, const Node& round)>;

Node without_rounds(const Node& node, const RoundTest& is_unwanted) {
  Node kept{node.element, node.number, node.text};
  kept.parts.reserve(node.parts.size());
  const bool repeats = node.element->kind == Kind::repeat;

  for (const Node& part : node.parts) {
    if (repeats && is_unwanted(node, part)) continue;
    kept.parts.push_back(without_rounds(part, is_unwanted));
    const Element& element = *part.element;
    if (element.kind != Kind::repeat || !element.exact || element.low.op != Op::name) continue;
    // A count that a name gives is lowered with its rounds.
    const std::size_t dropped = part.parts.size() - kept.parts.back().parts.size();
    for (Node& earlier : kept.parts) {
      if (earlier.element->slot == element.low.slot) earlier.number -= dropped;
    }
  }
  if (repeats) kept.number = kept.parts.size();
  return kept;
}

bool takes_branch(const Node& node, const Element* either, std::size_t branch) {
  return node.element == either ? node.number == branch
                                : std::ranges::any_of(node.parts, [&](const Node& part) {
                                    return takes_branch(part, either, branch);
                                  });
}

}  // namespace

std::optional<Case> Description::settled(Case whole, input::Place* unmet) const {
  constexpr int most_repairs = 8;
  if (referee_ == nullptr) return whole;
  for (int repairs = 0; repairs < most_repairs; ++repairs) {
    const Questions questions(whole);
    if (questions.all.empty()) return whole;
    const Referee::Answers answers = referee_->answer(whole, questions.asked());
    if (answers.unmet.empty()) return whole;
    std::set<const Node*> rounds;
    // What the referee ran, if it left out nothing but whole rounds.
    std::string ran;
    std::size_t done = 0;
    bool is_as_run = answers.are_whole;
    for (const std::size_t index : answers.unmet) {
      const Questions::Asked& one = questions.all.at(index);
      if (unmet != nullptr) *unmet = one.where->place;
      if (one.round == nullptr) return std::nullopt;
      rounds.insert(one.round);
      is_as_run = is_as_run && one.offset == one.round_begin && done <= one.offset;
      if (is_as_run) ran.append(whole.text, done, one.offset - done);
      done = one.round_end;
    }
    ran.append(whole.text, done);
    auto built = replay(*program_, without_rounds(whole.choices->root, [&](const Node&, const Node& round) {
      return rounds.contains(&round);
    }));
    if (!built || built->text == whole.text) return std::nullopt;
    whole = to_case(program_, std::move(*built), whole.family, whole.choices->step);
    if (is_as_run && whole.text == ran) return whole;
  }
  return std::nullopt;
}

Case Description::first_settled(const std::function<Case(std::size_t)>& make) const {
  constexpr std::size_t most_attempts = 200;
  input::Place unmet;
  for (std::size_t attempt = 0; attempt < most_attempts; ++attempt) {
    if (std::optional<Case> legal = settled(make(attempt), &unmet)) return std::move(*legal);
  }
  std::rethrow_exception(referee_->never_met(unmet));
}

input::Parsed<Case> Description::read(std::string_view text, bool loosely) const {
  input::Parsed<Built> built = read_text(*program_, text, loosely);
  if (!built) return input::refuse(built.error());
  Case whole = to_case(program_, std::move(*built));
  if (referee_ == nullptr) return whole;
  const Questions questions(whole);
  const std::set<std::size_t> unmet =
      questions.all.empty() ? std::set<std::size_t>() : referee_->answer(whole, questions.asked()).unmet;
  if (unmet.empty()) return whole;
  const Questions::Asked& first = questions.all.at(*unmet.begin());
  const std::string_view before = std::string_view(whole.text).substr(0, first.offset);
  return input::refuse({.cause = "spec.condition-fails",
                        .place = {.line = std::ranges::count(before, '\n') + 1, .column = 1},
                        .expected = excerpt(first.where->text)});
}

std::optional<Case> Description::without(const Case& from, std::size_t operation) const {
  const Element* menu = menu_of(*program_);
  if (menu == nullptr) return std::nullopt;
  auto built =
      replay(*program_, without_rounds(from.choices->root, [&](const Node& repeat, const Node& round) {
        return repeat.element == repeat_around(*menu) && takes_branch(round, menu, operation);
      }));
  return built ? settled(to_case(program_, std::move(*built))) : std::nullopt;
}

}  // namespace gabarito::description
