#include "harness/cli/options.hpp"

int main(int argc, char** argv) {
  return static_cast<int>(gabarito::cli::run({argv + 1, argv + argc}, gabarito::cli::built_in_exercises()));
}
