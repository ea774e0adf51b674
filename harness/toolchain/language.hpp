// Languages are data: harness/data/languages.toml. docs/reference/languages.md explains each field.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/process/child.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::toolchain {

using process::Command;
using Words = std::vector<std::string>;
/// From a path in the submission's folder to the built-in file that goes there.
using Support = std::map<std::string, std::string>;

/// What to do about something that a source may hold, such as a header that only Windows has.
struct SourceHabit {
  text::Pattern when;
  text::Pattern unless;
  std::string replace;
  Words flags;
  Words environment;
  Support support;
  bool any_exit_status = false;
  bool if_needed = false;
  std::string note;
};

struct Language {
  std::string id;
  std::string name;
  Words extensions;
  Words also_compiles;
  Words headers;
  /// From a program's name to the package that has it.
  std::map<std::string, std::string> tools;
  Command locate;
  Words reads;
  std::string lexer = "-";
  bool utf8 = false;
  bool comments = true;

  text::Pattern entry;
  text::Pattern imports;
  text::Pattern included_paths;
  text::Pattern system_headers;
  text::Pattern looks_like;
  text::Pattern skip;
  text::Pattern file_name;
  text::Pattern package;
  text::Pattern unit;
  bool beside_entry = false;
  bool script = false;

  Command check;
  std::vector<Command> build;
  std::vector<Words> retry_flags;
  text::Pattern too_new;
  text::Pattern interrupted;
  std::string slow_header;
  Command precompile;
  Words sanitize_flags;
  Words starter_flags;
  /// Builds a starter that is a program of its own.
  Command starter_build;
  Support support;
  std::string fuzz_compiler;
  Command run;
  Command warm;
  Words warm_environment;
  /// The starter takes each case's arguments from a file.
  bool warm_takes_arguments = false;
  /// The starter stands in for parts of the runtime, so its first runs are compared with cold ones.
  bool warm_imitates = false;
  /// Makes a program write its prompts at once.
  Words unbuffered_environment;
  /// Runs a batch of variants, with these flags and files added to the starter's.
  Command batch;
  Words batch_flags;
  Words batch_environment;
  Support batch_support;
  text::Pattern cold_when;
  Words environment;
  double startup_seconds = 0;
  double slowness = 1;
  std::int64_t runtime_memory = 0;

  bool exits_on_signal = false;
  text::Pattern crash;
  text::Pattern end_of_input;
  text::Pattern out_of_memory;
  text::Pattern out_of_stack;
  text::Pattern missing_library;
  text::Pattern location;
  bool innermost_last = false;

  std::vector<SourceHabit> habits;
  std::string hello;

  /// Whether any file can start a program, which is then made of the files that it names.
  bool is_script() const { return script || build.empty(); }
};

/// The built-in languages, changed and added to by a course's own table. Throws Error if that is malformed.
std::vector<Language> load_languages(const std::string& own_toml = "");

/// A language that runs a shell command, with the input's arguments after it.
Language command_language(const std::string& command);

}  // namespace gabarito::toolchain
