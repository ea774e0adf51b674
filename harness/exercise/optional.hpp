// The parts that an exercise may do without.
#pragma once

#include <functional>

#include "engine/text/decoder.hpp"
#include "engine/text/problem.hpp"
#include "harness/exercise/case.hpp"
#include "harness/exercise/result.hpp"
#include "properties/common/form.hpp"

namespace gabarito::source {
struct LexedFile;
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
  /// What a program prints that has these readings and mistakes.
  virtual std::string output(const Input& input, const Readings& readings,
                             const Mistakes& mistakes) const = 0;
  /// Whether one program can be modelled with both mistakes.
  virtual bool compose(std::size_t one, std::size_t other) const = 0;
  virtual std::vector<DiagnosticInput> diagnostic_inputs(const Readings& /*readings*/) const { return {}; }
};

/// A set of the things that can happen in a case, a bit each. Every case has the first.
using Topics = std::uint64_t;
inline constexpr Topics any_topic = 1;

/// What a smallest failing case comes down to. Other failures that share one of its topics, or are wrong in
/// its parts alone, are taken for the same fault.
struct Blame {
  std::string rule;
  Topics topics = 0;
  Parts parts{};
};

/// Charges a fault to a rule when no known mistake explains it.
class Attribution {
 public:
  virtual ~Attribution() = default;
  virtual Topics topics(const Input& input) const = 0;
  /// For a case that is as small as it can be. `actual` is null if the program gave no answer.
  virtual Blame blame(const Case& test, const Answer* actual) const = 0;
  /// The mistake, if any, that an overrun buffer means there. `via` is the library function that overran it.
  virtual std::string overrun_mistake(const Input& /*input*/, std::string_view /*via*/) const { return ""; }
};

/// An input that is written out in a source file, with the offset of each character that is not white space.
struct Literal {
  std::string file;
  int line = 0;
  std::vector<std::size_t> offsets;
};

/// What the source shows without being run.
struct Inspection {
  std::vector<Literal> literals{};
  /// One for each forbidden construct.
  std::vector<Failure> breaches{};
  std::vector<Message> notes{};
  /// False if no file could be cut into tokens.
  bool readable = false;
};

struct SourceChecks {
  /// The rule that a breach breaks.
  std::string rule;
  std::function<void(const source::LexedFile&, Inspection&)> inspect;
};

/// What `gabarito fuzz` needs.
struct Fuzzing {
  /// The legal inputs in one spelling, as a table that holds nothing of how they are answered.
  std::function<properties::Form(std::size_t spelling, const Readings&)> form;
  /// Legal inputs that make what happens in this one show in the answer, where a game can hide it.
  std::function<std::vector<InputPtr>(const Input&)> relatives{};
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
