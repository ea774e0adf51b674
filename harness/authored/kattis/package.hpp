// A problem package of Kattis, in the legacy format or a later one. Nothing here runs a program.
#pragma once

#include "harness/authored/draft/files.hpp"

namespace gabarito::authored {

/// By the name of an input validator. Those under "" are for any other.
using ValidatorArguments = std::map<std::string, std::vector<std::string>>;

struct Package {
  std::string title{};
  /// Its source, authors and licence, by the keys of `problem.yaml`.
  std::vector<std::pair<std::string, std::string>> credits{};
  /// In Markdown, by language.
  std::map<std::string, std::string> statements{};
  std::optional<double> time_limit{};
  std::optional<int> memory_mib{};
  bool is_scored = false;

  /// The samples first. Each has its `checker_arguments`, and its `.ans` as its output.
  std::vector<ExampleFile> data{};
  /// A script's path is the one in the package.
  std::vector<Script> accepted{};
  std::vector<Script> rejected{};
  std::vector<Script> too_slow{};
  /// Programs, and checktestdata scripts.
  std::vector<Script> input_validators{};
  /// The different ones that its tests have, those of the secret data as a whole first.
  std::vector<ValidatorArguments> input_arguments{};
  /// Empty if the default one compares the answers.
  std::vector<Script> output_validators{};
  /// What could not be read.
  std::vector<std::string> passed_over{};
};

/// Reads a folder or an archive. Throws Error if it is no package, or is of a kind that cannot be judged
/// here.
Package read_package(const std::string& path);

}  // namespace gabarito::authored
