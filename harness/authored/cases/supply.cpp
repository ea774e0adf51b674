#include "harness/authored/cases/supply.hpp"

#include "harness/authored/cases/constants.hpp"
#include "harness/authored/cases/largest.hpp"
#include "harness/authored/cases/survey.hpp"
#include "harness/authored/cases/text_shrinks.hpp"
#include "harness/exercise/vary.hpp"
#include "harness/text/diff.hpp"
#include "harness/text/strings.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::authored {
namespace {

/// A generator's sizes run from 1 to this.
constexpr int largest_size = 100;
constexpr double slow_answer_seconds = 0.01;
/// A longer input whose halves all pass is shown as it is.
constexpr std::size_t most_bytes_cut = 2'000'000;

OwnInputPtr as_input_if_any(std::optional<description::Case> written) {
  return written ? as_input(std::move(*written)) : nullptr;
}

description::Features features_of_text(const std::string& input) {
  description::Features found;
  for (const std::string& token : text::tokens_of(input)) {
    if (token == "0") found.edges.insert(description::Edge::zero);
    if (token.starts_with('-') && text::is_number_token(token))
      found.edges.insert(description::Edge::negative);
  }
  return found;
}

OwnInputPtr with_clean_lines(std::string_view input) {
  std::string clean = text::replace_all(std::string(input), "\r\n", "\n");
  if (!clean.empty() && !clean.ends_with('\n')) clean += '\n';
  return as_input({std::move(clean)});
}

void add_text_shrinks(const OwnInput& from, std::vector<std::function<InputPtr()>>& steps) {
  for (auto& step : text_shrinks(from.written.text))
    steps.emplace_back([step = std::move(step)] { return as_input({step()}); });
}

class Described : public Supply {
 public:
  explicit Described(const FolderPrograms& programs)
      : programs_(programs),
        description_(*programs.description()),
        constants_(constants_in(programs.tool(programs.folder().solution).project())) {}

  OwnInputPtr draw(std::uint64_t seed, std::size_t index) const override {
    return as_input(taught().generate(seed, index, constants_));
  }
  OwnInputPtr largest(std::uint64_t seed, std::size_t index) const override {
    return largest_.make({seed, index});
  }
  OwnInputPtr unpacked(const OwnInput& input) const override {
    return as_input_if_any(input.recipe ? largest_.follow(*input.recipe) : input.written);
  }
  OwnInputPtr mutate(const OwnInput& from, std::uint64_t seed) const override {
    return from.written.choices ? as_input(description_.mutate(from.written, seed, constants_)) : nullptr;
  }
  Mutator mutator_for(const toolchain::Project& project) const override {
    return [this, constants = constants_in(project)](const Input& from, std::uint64_t seed) -> InputPtr {
      description::Case near = own_input(from).written;
      if (!near.choices) return nullptr;
      properties::Dice dice(seed);
      // Some branches are reached only when two things change.
      for (std::size_t changes = dice.pick(std::array<std::size_t, 4>{1, 1, 2, 4}); changes > 0; --changes)
        near = description_.mutate(near, dice.next(), constants);
      near.family = "steered";
      return as_input(std::move(near));
    };
  }

  OwnInputPtr aim(const description::Condition& condition, bool wanted, std::uint64_t seed,
                  std::size_t index) const override {
    return as_input_if_any(description_.aim(condition, wanted, seed, index, constants_));
  }
  OwnInputPtr sketch(const description::Sketch& wanted, std::uint64_t seed,
                     std::size_t index) const override {
    if (wanted.is_largest) return largest_.make({seed, index, wanted.operations});
    return as_input_if_any(description_.sketch(wanted, seed, index, constants_));
  }
  description::Features features(const OwnInput& input, bool are_rounds_apart) const override {
    return input.written.choices ? description_.features(input.written, are_rounds_apart)
                                 : description::Features();
  }
  OwnInputPtr rotated(const OwnInput& from) const override {
    return as_input_if_any(description_.rotated(from.written));
  }
  OwnInputPtr without(const OwnInput& from, std::size_t operation) const override {
    return as_input_if_any(description_.without(from.written, operation));
  }

  description::Operations operations() const override { return description_.operations(); }
  bool is_slow() const override { return programs_.folder().answer_seconds > slow_answer_seconds; }
  bool has_state() const override { return taught().has_state(); }
  bool can_be_large() const override { return description_.can_be_large(); }
  std::vector<std::function<InputPtr()>> shrinks(const OwnInput& from) const override {
    std::vector<std::function<InputPtr()>> steps = largest_.halves_of(from);
    const OwnInputPtr whole = from.recipe && from.size() <= most_bytes_cut ? unpacked(from) : nullptr;
    const description::Case& written = whole ? whole->written : from.written;
    if (!written.choices) return steps;
    for (auto& step : description_.shrinks(written))
      steps.emplace_back([step = std::move(step)] { return as_input_if_any(step()); });
    return steps;
  }
  OwnInputPtr read(std::string_view text) const override {
    input::Parsed<description::Case> parsed = description_.read(text);
    if (!parsed) parsed = description_.read_loosely(text);
    return parsed ? as_input(std::move(*parsed)) : nullptr;
  }
  std::function<properties::Form()> form() const override {
    // The fuzzer feeds stdin alone.
    if (description_.has_arguments() || description_.has_files()) return nullptr;
    return [this] { return taught().form(0, constants_); };
  }

 private:
  /// The solution runs only once a case is wanted.
  const description::Description& taught() const {
    const std::scoped_lock lock(mutex_);
    if (taught_) return *taught_;
    return taught_.emplace(description_.taught_by([&](const std::string& input) {
      const std::optional<Solved> solved = solve_if_legal(programs_, *as_input({input}));
      return solved ? std::optional(solved->output) : std::nullopt;
    }));
  }

  const FolderPrograms& programs_;
  description::Description description_;
  description::Constants constants_;
  Largest largest_{description_, constants_, programs_.cache()};
  mutable std::mutex mutex_;
  mutable std::optional<description::Description> taught_;
};

class Generated : public Supply {
 public:
  explicit Generated(const FolderPrograms& programs) : programs_(programs) {
    if (programs.description()) described_.emplace(programs);
  }

  OwnInputPtr draw(std::uint64_t seed, std::size_t index) const override {
    constexpr std::size_t a_round = 120;
    // Half of the sizes are 10 or less, and the largest is left to `largest`.
    const auto step = static_cast<int>(index % a_round);
    return made(seed, index, step < 60 ? 1 + step / 6 : 10 + (step - 60) * (step - 60) / 90);
  }
  OwnInputPtr largest(std::uint64_t seed, std::size_t index) const override {
    return made(seed, index, largest_size);
  }
  OwnInputPtr aim(const description::Condition& condition, bool wanted, std::uint64_t seed,
                  std::size_t index) const override {
    constexpr std::size_t tries = 12;
    for (std::size_t attempt = 0; attempt < tries; ++attempt) {
      OwnInputPtr input = draw(seed, 7 * (index + attempt));
      if (input->written.choices && programs_.description()->holds(condition, input->written) == wanted)
        return input;
    }
    return nullptr;
  }

  OwnInputPtr sketch(const description::Sketch& wanted, std::uint64_t seed,
                     std::size_t index) const override {
    // Sizes 7 to 23 in a mixed order, and then the others. The survey's own inputs come up in `gen`.
    return wanted.is_largest ? nullptr : draw(~seed, (36 + index / 60 * 60 + index * 7 % 60) % 120);
  }
  description::Features features(const OwnInput& input, bool are_rounds_apart) const override {
    if (described_) return described_->features(input, are_rounds_apart);
    return features_of_text(input.written.text);
  }
  bool can_be_large() const override { return largest(survey_seed, 0)->size() > least_large_input; }

  /// Only a validator can tell whether a changed text is still one that the generator could have meant.
  std::vector<std::function<InputPtr()>> shrinks(const OwnInput& from) const override {
    std::vector<std::function<InputPtr()>> steps;
    for (int size = 1; from.generated && size < from.generated->second; size += 1 + size / 2) {
      for (std::size_t index = 0; index < 3; ++index) {
        steps.emplace_back([this, seed = from.generated->first, index, size, most = from.size()] {
          OwnInputPtr smaller = made(seed, index, size);
          return smaller->size() < most ? smaller : nullptr;
        });
      }
    }
    if (!programs_.folder().validator) return steps;
    if (described_) {
      std::ranges::move(described_->shrinks(from), std::back_inserter(steps));
      return steps;
    }
    add_text_shrinks(from, steps);
    return steps;
  }

  OwnInputPtr read(std::string_view text) const override {
    return described_ ? described_->read(text) : with_clean_lines(text);
  }
  bool is_slow() const override { return true; }

 private:
  OwnInputPtr made(std::uint64_t seed, std::size_t index, int size) const {
    // It fits any language's int.
    const std::uint64_t own_seed = properties::Dice(seed, index).next() >> 33;
    const std::string text = programs_.generate(own_seed, size);
    const OwnInputPtr legal = read(text);
    if (!legal) {
      const Folder& folder = programs_.folder();
      throw ExerciseFault({"folder.generator-strays",
                           {{"where", folder.path_of(folder.generator->path) + " " +
                                          std::to_string(own_seed) + " " + std::to_string(size)}}});
    }
    const auto input = std::make_shared<OwnInput>(*legal);
    input->generated = {own_seed, size};
    input->family = size == largest_size ? "largest" : "generator";
    return input;
  }

  const FolderPrograms& programs_;
  std::optional<Described> described_;
};

/// The folder's own tests, and texts near them that its validator allows.
class OfTests : public Supply {
 public:
  explicit OfTests(const FolderPrograms& programs)
      : programs_(programs), is_varied_(programs.folder().from_tests == FromTests::varied) {
    constexpr std::size_t longest_varied = 4000;
    for (const ExampleFile* test : programs.folder().tests()) tests_.push_back(with_clean_lines(test->input));
    std::ranges::stable_sort(tests_, {}, &OwnInput::size);
    while (is_varied_ && tests_.size() > 1 && tests_.back()->size() > longest_varied) tests_.pop_back();
  }

  OwnInputPtr draw(std::uint64_t seed, std::size_t index) const override {
    OwnInputPtr input = tests_[index % tests_.size()];
    properties::Dice dice(seed, index);
    for (std::size_t steps = is_varied_ ? 1 + dice.below(4) : 0; steps > 0; --steps) {
      if (OwnInputPtr near = mutate(*input, dice.next())) input = std::move(near);
    }
    return input;
  }

  OwnInputPtr mutate(const OwnInput& from, std::uint64_t seed) const override {
    constexpr std::size_t variations_tried = 6;
    properties::Dice dice(seed);
    for (std::size_t tries = 0; is_varied_ && tries < variations_tried; ++tries) {
      std::string near = varied(from.written.text, dice.pick(tests_)->written.text, dice);
      if (near != from.written.text && programs_.validates(near))
        return as_input({std::move(near), "varied"});
    }
    return nullptr;
  }

  Mutator mutator_for(const toolchain::Project& /*project*/) const override {
    if (!is_varied_) return nullptr;
    return [this](const Input& from, std::uint64_t seed) { return mutate(own_input(from), seed); };
  }

  OwnInputPtr sketch(const description::Sketch& wanted, std::uint64_t seed,
                     std::size_t index) const override {
    return wanted.is_largest ? nullptr : draw(~seed, index);
  }

  description::Features features(const OwnInput& input, bool /*are_rounds_apart*/) const override {
    return features_of_text(input.written.text);
  }

  std::vector<std::function<InputPtr()>> shrinks(const OwnInput& from) const override {
    std::vector<std::function<InputPtr()>> steps;
    if (is_varied_) add_text_shrinks(from, steps);
    return steps;
  }

  OwnInputPtr read(std::string_view text) const override {
    return is_varied_ || programs_.test_with(std::string(text)) != nullptr ? with_clean_lines(text) : nullptr;
  }

  bool is_slow() const override { return true; }

 private:
  const FolderPrograms& programs_;
  bool is_varied_;
  /// The smallest first.
  std::vector<OwnInputPtr> tests_;
};

class Nothing : public Supply {
 public:
  OwnInputPtr draw(std::uint64_t /*seed*/, std::size_t /*index*/) const override { return as_input({}); }
  OwnInputPtr sketch(const description::Sketch& /*wanted*/, std::uint64_t /*seed*/,
                     std::size_t /*index*/) const override {
    return nullptr;
  }
  std::vector<std::function<InputPtr()>> shrinks(const OwnInput& /*from*/) const override { return {}; }
  OwnInputPtr read(std::string_view text) const override {
    return text::trim(text).empty() ? as_input({}) : nullptr;
  }
};

class Borrowed : public Supply {
 public:
  explicit Borrowed(const Exercise& base)
      : inputs_(base.inputs),
        proofs_(base.proofs),
        catalogue_(base.catalogue),
        fuzzing_(base.fuzzing),
        readings_(base.catalogue.default_readings()) {}

  OwnInputPtr draw(std::uint64_t seed, std::size_t index) const override {
    return wrap(inputs_->generate(seed, index, readings_));
  }
  /// A whole game shows every fault, so the built-in exercise's own small tests serve.
  OwnInputPtr sketch(const description::Sketch& /*wanted*/, std::uint64_t seed,
                     std::size_t index) const override {
    const std::scoped_lock lock(mutex_);
    if (staged_.first != seed || !staged_.second) staged_ = {seed, proofs_->of_seed(seed, readings_)};
    const Proof& proof = properties::Dice(0, index).pick(*staged_.second);
    return catalogue_.find_rule(proof.claim.rule)->advisory ? nullptr : wrap(proof.input);
  }
  std::vector<std::function<InputPtr()>> shrinks(const OwnInput& from) const override {
    std::vector<std::function<InputPtr()>> steps;
    if (!from.borrowed) return steps;
    for (auto& step : inputs_->shrinks(*from.borrowed))
      steps.emplace_back([step = std::move(step)] { return wrap(step()); });
    return steps;
  }
  OwnInputPtr read(std::string_view text) const override { return wrap(inputs_->decode(text, readings_)); }
  std::function<properties::Form()> form() const override {
    if (!fuzzing_) return nullptr;
    return [this] { return fuzzing_->form(0, readings_); };
  }

 private:
  static OwnInputPtr wrap(const InputPtr& borrowed) {
    if (!borrowed) return nullptr;
    const auto input = std::make_shared<OwnInput>();
    input->written.text = borrowed->spell(0);
    input->family = borrowed->family;
    input->borrowed = borrowed;
    return input;
  }

  std::shared_ptr<const Inputs> inputs_;
  std::shared_ptr<const Proofs> proofs_;
  Catalogue catalogue_;
  std::optional<Fuzzing> fuzzing_;
  Readings readings_;
  mutable std::mutex mutex_;
  mutable std::pair<std::uint64_t, std::shared_ptr<const std::vector<Proof>>> staged_;
};

}  // namespace

OwnInputPtr as_input(description::Case written) {
  const auto input = std::make_shared<OwnInput>();
  input->family = written.family;
  input->written = std::move(written);
  return input;
}

std::unique_ptr<Supply> make_supply(const FolderPrograms& programs, const Exercise* base) {
  if (base != nullptr) return std::make_unique<Borrowed>(*base);
  if (programs.folder().has_no_input) return std::make_unique<Nothing>();
  if (programs.folder().from_tests != FromTests::no) return std::make_unique<OfTests>(programs);
  if (programs.folder().generator) return std::make_unique<Generated>(programs);
  return std::make_unique<Described>(programs);
}

}  // namespace gabarito::authored
