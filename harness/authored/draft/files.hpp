// The files from which a new exercise is made, and into which it is written.
#pragma once

#include "harness/authored/folder/folder.hpp"

namespace gabarito::authored {

struct Bundle {
  /// Sorted by path, without hidden files.
  std::vector<process::File> files{};
  /// The paths of those that are too large to be read, or are links that cannot be followed.
  std::vector<std::string> passed_over{};
};

/// Reads a folder, an archive or one file. A link is followed only within the folder. Throws Error.
Bundle read_bundle(const std::string& path);

/// The inputs among some files, each with its answer if there is one: `1.in` with `1.out`, `input/a` with
/// `output/a` and the like, or the cases of a VPL file. Where no name tells, every file is an input.
std::vector<ExampleFile> find_examples(const std::vector<process::File>& files);

/// Each example as the files of `examples/`.
std::vector<process::File> files_of(const std::vector<ExampleFile>& examples);

/// A program as `NAME.EXTENSION`, or as the folder `NAME` if it has several files.
std::vector<process::File> files_of(const source::Submission& program, const std::string& name);

/// Writes nothing, and throws Error, if a file is there already with other content.
void write_new_files(const std::string& folder, const std::vector<process::File>& files);

}  // namespace gabarito::authored
