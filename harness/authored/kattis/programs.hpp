// A package's validators as the one program that a folder has for each job.
#pragma once

#include "harness/authored/kattis/package.hpp"

namespace gabarito::authored::kattis {

/// The default output validator.
Script default_checker();

struct Validator {
  /// Its path names those that it stands for.
  Script script;
  std::vector<std::string> arguments{};
};

/// Those in Python are made into one, which gives each its own arguments.
std::vector<Validator> combined(const std::vector<Script>& validators, const ValidatorArguments& arguments);

}  // namespace gabarito::authored::kattis
