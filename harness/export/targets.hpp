// The judges for which a suite can be written.
#pragma once

#include <string>
#include <vector>

#include "harness/data/phrasebook.hpp"
#include "harness/export/suite.hpp"
#include "harness/process/files.hpp"

namespace gabarito::export_ {

/// A case as a judge is handed it.
struct CaseFile {
  /// Such as "07_C5".
  std::string name;
  std::string title;
  std::string stdin_text{};
  std::string arguments{};
  /// The input as a file, where a program may open it.
  std::optional<process::File> attached{};
  std::string answer{};
};

/// All that is written from.
struct ExportContext {
  const Exercise& exercise;
  const Settings& settings;
  const Phrasebook& say;
  Way way;
};

struct Target {
  /// Its instructions are the message `export.how.ID`.
  std::string id;
  std::vector<Channel> channels;
  /// Whether control bytes reach a program's stdin intact.
  bool feeds_any_byte = true;
  std::size_t most_lines = any_length;
  std::vector<process::File> (*write)(const std::vector<CaseFile>&, const ExportContext&) = nullptr;
};

const std::vector<Target>& targets();

/// The ways of the list that the judge can offer, in order.
std::vector<Way> ways_for(const Target& target, const Exercise& exercise, std::vector<Way> ways);

std::vector<CaseFile> case_files_of(const Suite& suite, const ExportContext& context);

/// The time that VPL must allow for all the cases together.
std::size_t vpl_seconds(const std::vector<CaseFile>& cases);

}  // namespace gabarito::export_
