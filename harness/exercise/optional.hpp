// The parts that an exercise may do without.
#pragma once

#include <functional>

#include "engine/text/decoder.hpp"
#include "engine/text/problem.hpp"
#include "harness/exercise/case.hpp"
#include "harness/exercise/proof.hpp"
#include "harness/exercise/result.hpp"
#include "properties/common/form.hpp"

namespace gabarito::syntax {
struct SourceFile;
}

namespace gabarito::inline exercise {

/// Indices into the catalogue's mistakes.
using Mistakes = std::vector<std::size_t>;

/// An input past what the statement allows, which may name a mistake but never fails a program.
struct DiagnosticInput {
  InputPtr input;
  std::size_t mistake = 0;
};

/// Plays the catalogue's mistakes and readings. An output is taken to cost what an oracle's answer does.
class Models {
 public:
  virtual ~Models() = default;
  /// What a program prints that has these readings and mistakes; `properties::no_answer` if it hangs or
  /// crashes.
  virtual std::string output(const Input& input, const Readings& readings,
                             const Mistakes& mistakes) const = 0;
  /// Whether one program can be modelled with both mistakes.
  virtual bool compose(std::size_t one, std::size_t other) const = 0;
  virtual std::vector<DiagnosticInput> diagnostic_inputs(const Readings& /*readings*/) const { return {}; }
  /// The mistake, if any, that an overrun buffer means in a fault of this rule. `via` is the library function
  /// that overran it.
  virtual std::string overrun_mistake(const std::string& /*rule*/, std::string_view /*via*/) const {
    return "";
  }
};

/// The tests by which the rules of a built-in exercise earn their points.
class Proofs {
 public:
  virtual ~Proofs() = default;
  /// Those of one claim stand together. Seed 0 gives the public ones; others stage the same claims anew.
  virtual std::shared_ptr<const std::vector<Proof>> of_seed(std::uint64_t seed,
                                                            const Readings& readings) const = 0;
  /// What a program must be able to do to get the input right, beyond what every input needs.
  virtual std::vector<Skill> skills(const Input& /*input*/) const { return {}; }
  /// What an answer shows of the rules by itself, whatever the right one is.
  virtual InvariantsSeen invariants(const Input& /*input*/, const Answer& /*answer*/) const { return {}; }
  /// The input with one thing changed at a time, the least ordinary things first.
  virtual std::vector<Experiment> experiments(const Input& /*input*/) const { return {}; }
};

/// An input that is written out in a source file, with the offset of each character that is not white space.
struct Literal {
  std::string file;
  int line = 0;
  std::vector<std::size_t> offsets;
  /// They are characters of strings, and no numbers.
  bool is_text = false;
};

/// What the source shows without being run.
struct Inspection {
  std::vector<Literal> literals{};
  /// One for each forbidden construct.
  std::vector<Failure> breaches{};
  std::vector<Message> notes{};
  /// False if no file could be cut into tokens.
  bool readable = false;

  /// A construct that the rule bans. One that is only disguised is a note. Each list has room for 200.
  void add(const std::string& rule, const std::string& file, int line, const std::string& construct,
           bool is_disguised) {
    constexpr std::size_t most = 200;
    const std::map<std::string, std::string> place{
        {"file", file}, {"line", std::to_string(line)}, {"construct", construct}};
    if (is_disguised && notes.size() < most) notes.push_back({"note.disguised-conditional", place});
    if (!is_disguised && breaches.size() < most)
      breaches.push_back({.verdict = Verdict::forbidden_construct,
                          .rule = rule,
                          .account = {{"account.forbidden", place}},
                          .file = file,
                          .line = line});
  }
};

struct SourceChecks {
  /// The rule that a breach breaks.
  std::string rule;
  std::function<void(const syntax::SourceFile&, Inspection&)> inspect;
};

/// What `gabarito fuzz` needs.
struct Fuzzing {
  /// The legal inputs in one spelling, as a table that holds nothing of how they are answered.
  std::function<properties::Form(std::size_t spelling, const Readings&)> form;
  /// Legal inputs that make what happens in this one show in the answer, where a game can hide it.
  std::function<std::vector<InputPtr>(const Input&)> relatives{};
};

/// Something that is true of an input, or a number that it has. A report says which the failing cases share.
struct Trait {
  /// Words it. A number's message is given `value`.
  Message what;
  /// Its number, in decimal, if it is one.
  std::optional<std::string> value{};
  /// The number counts lines, values or characters.
  bool is_extent = false;
};

struct Solution {
  std::string text;
  std::vector<input::Problem> warnings{};
};

/// Receives a game's explanation as it is played.
using Narrator = std::function<void(const Block&)>;

/// Answers an input, however it was saved. With a narrator, tells the game step by step.
using Solver = std::function<input::Parsed<Solution>(input::Source, const Readings&, const Narrator&)>;

}  // namespace gabarito::inline exercise
