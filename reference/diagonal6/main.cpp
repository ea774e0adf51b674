#include <exception>
#include <fstream>
#include <iostream>

#include "solution.hpp"

/// Plays the .d6a file named on the command line, or standard input when none is named.
int main(int argc, char* argv[]) {
  std::ifstream file;
  if (argc > 1) {
    file.open(argv[1]);
    if (!file) {
      std::cerr << "cannot open " << argv[1] << '\n';
      return 1;
    }
  }

  try {
    reference::diagonal6::solve(file.is_open() ? file : std::cin, std::cout);
  } catch (const std::exception& error) {
    std::cerr << "bad deal: " << error.what() << '\n';
    return 1;
  }
}
