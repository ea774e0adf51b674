// Where a folder's inputs come from: its description, its generator, its tests, or a built-in exercise.
#pragma once

#include "harness/authored/folder/programs.hpp"
#include "harness/exercise/exercise.hpp"

namespace gabarito::authored {

/// How the description makes one of its largest inputs.
struct Recipe {
  std::uint64_t seed = 0;
  std::size_t index = 0;
  /// With these it is a sketch, whose values are ordinary.
  std::optional<std::vector<std::size_t>> operations{};
  /// How often its counts and lengths are halved.
  int halvings = 0;

  std::string key() const;
};

struct OwnInput : Input {
  std::string spell(std::size_t /*spelling*/) const override { return written.text; }
  std::size_t size() const override { return borrowed ? borrowed->size() : written.text.size(); }

  /// It has choices only if the description made or read it, and it has no recipe.
  description::Case written;
  /// A bulky input's choices would take twenty times the memory of its text, so this stands for them.
  std::optional<Recipe> recipe;
  /// The built-in exercise's input, if it is one.
  InputPtr borrowed;
  /// The generator's arguments, if that made it.
  std::optional<std::pair<std::uint64_t, int>> generated;
};
using OwnInputPtr = std::shared_ptr<const OwnInput>;

/// For the inputs of an exercise that `make_exercise` made.
inline const OwnInput& own_input(const Input& input) { return dynamic_cast<const OwnInput&>(input); }

OwnInputPtr as_input(description::Case written);

/// Its inputs have not yet been put to the validator or the solution. A null one is none.
class Supply {
 public:
  virtual ~Supply() = default;
  /// The smallest come first.
  virtual OwnInputPtr draw(std::uint64_t seed, std::size_t index) const = 0;
  virtual OwnInputPtr largest(std::uint64_t /*seed*/, std::size_t /*index*/) const { return nullptr; }
  /// With the choices that its recipe stands for.
  virtual OwnInputPtr unpacked(const OwnInput& input) const { return std::make_shared<OwnInput>(input); }
  virtual OwnInputPtr mutate(const OwnInput& /*from*/, std::uint64_t /*seed*/) const { return nullptr; }
  /// For a program's own search. Empty if these inputs cannot be changed.
  virtual Mutator mutator_for(const toolchain::Project& /*project*/) const { return nullptr; }
  /// One that meets the condition, or does not.
  virtual OwnInputPtr aim(const description::Condition& /*condition*/, bool /*wanted*/,
                          std::uint64_t /*seed*/, std::size_t /*index*/) const {
    return nullptr;
  }
  /// A small input, which is steered towards the sketch where the supply can do that.
  virtual OwnInputPtr sketch(const description::Sketch& wanted, std::uint64_t seed,
                             std::size_t index) const = 0;
  virtual description::Features features(const OwnInput& /*input*/, bool /*are_rounds_apart*/) const {
    return {};
  }
  /// With the first round of its outermost `repeat` put last.
  virtual OwnInputPtr rotated(const OwnInput& /*from*/) const { return nullptr; }
  virtual OwnInputPtr without(const OwnInput& /*from*/, std::size_t /*operation*/) const { return nullptr; }
  virtual description::Operations operations() const { return {}; }
  virtual bool has_state() const { return false; }
  virtual bool can_be_large() const { return false; }
  virtual std::vector<std::function<InputPtr()>> shrinks(const OwnInput& from) const = 0;
  virtual OwnInputPtr read(std::string_view text) const = 0;
  /// What `fuzz` needs, if these inputs can be written from tables.
  virtual std::function<properties::Form()> form() const { return nullptr; }
  /// Whether each input costs a new process, or as much.
  virtual bool is_slow() const { return false; }
};

/// The programs must outlive it.
std::unique_ptr<Supply> make_supply(const FolderPrograms& programs, const Exercise* base);

}  // namespace gabarito::authored
