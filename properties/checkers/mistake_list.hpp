#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "properties/checkers/mistakes.hpp"

namespace gabarito::checkers {

/// The moves to which a mistake is confined. Beginners write each rule again per colour, direction and kind
/// of piece, and get it wrong in one of the copies.
struct Scope {
  std::optional<Colour> colour{};
  std::optional<bool> king{};
  std::optional<bool> jump{};
  std::optional<bool> down{};
  std::optional<bool> right{};

  bool covers(const Attempt& attempt) const;
  /// Such as "white kings up"; each word is the key of a message.
  std::string name() const;
};

/// The ways in which a mistake may be confined.
enum Axes : unsigned { by_colour = 1, by_rank = 2, by_length = 4, by_row = 8, by_column = 16 };
inline constexpr unsigned by_piece = by_colour | by_rank;
inline constexpr unsigned by_direction = by_row | by_column;

/// The scopes along at most three of the axes, broadest first.
std::vector<Scope> scopes(unsigned axes);

/// Collects the catalogue.
class MistakeList {
 public:
  template <class Step, class Wrong>
  void add(std::string id, Rule rule, Step Variant::* step, Wrong wrong,
           std::vector<std::string> details = {}) {
    all_.push_back(
        properties::replacing({std::move(id), static_cast<int>(rule), "", std::move(details)}, step, wrong));
  }

  /// Adds the mistake once per scope. Outside its scope the step is the engine's.
  template <class Result, class... Arguments, class Wrong>
  void add_scoped(const std::string& id, Rule rule, std::function<Result(Arguments...)> Variant::* step,
                  unsigned axes, Wrong wrong) {
    const std::function<Result(Arguments...)> right = Variant{}.*step;
    const std::function<Result(Arguments...)> inside = wrong;
    for (const Scope& scope : scopes(axes)) {
      all_.push_back(properties::replacing(
          {id, static_cast<int>(rule), scope.name()}, step, [=](Arguments... arguments) {
            const auto& attempt = std::get<const Attempt&>(std::tuple<Arguments...>(arguments...));
            return (scope.covers(attempt) ? inside : right)(arguments...);
          }));
    }
  }

  /// Drops the form of a mistake that has no scope: everywhere at once, it leaves no game.
  void confine(const std::string& id) {
    std::erase_if(
        all_, [&](const Mistake& mistake) { return mistake.name.id == id && mistake.name.scope.empty(); });
  }

  /// Adds each mistake of this id again, in a program that also does `more`.
  void add_forms(const std::string& id, const std::function<void(Variant&)>& more) {
    for (std::size_t index = 0, count = all_.size(); index < count; ++index) {
      if (all_[index].name.id != id) continue;
      Mistake form = all_[index];
      form.apply = [more, first = form.apply](Variant& variant) {
        first(variant);
        more(variant);
      };
      all_.push_back(std::move(form));
    }
  }

  std::vector<Mistake> take() { return std::move(all_); }

 private:
  std::vector<Mistake> all_;
};

/// Mistakes about which moves are played (C3 to C7, C9, C11).
void add_legality_mistakes(MistakeList& list);
/// Mistakes about what a move does (C3, C7 to C10).
void add_effect_mistakes(MistakeList& list);
/// Mistakes in reading and printing (C1, C2, C11 to C13).
void add_text_mistakes(MistakeList& list);

}  // namespace gabarito::checkers
