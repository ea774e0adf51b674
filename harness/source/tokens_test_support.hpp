#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/source/tokens.hpp"

namespace gabarito::source::test_support {

inline std::string read_text(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

struct Sample {
  std::string lexer;  ///< An alias, or a file name with a dot, from which the lexer is to be chosen.
  std::string source;

  bool is_named() const { return lexer.find('.') != std::string::npos; }
  std::string alias() const { return is_named() ? "-" : lexer; }
};

/// Runs the real lex.py on samples, in a folder of its own.
class Lexer {
 public:
  Lexer() : folder_((std::filesystem::temp_directory_path() / "gabarito-lex-XXXXXX").string()) {
    if (!mkdtemp(folder_.data())) throw std::runtime_error("cannot make a temporary folder");
  }
  Lexer(const Lexer&) = delete;
  Lexer& operator=(const Lexer&) = delete;
  ~Lexer() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  /// The exit status of the script, run just as the product runs it.
  int status(const Sample& sample) const {
    return python("'" + script() + "' " + sample.alias() + " " + write(sample, 0) + " >out 2>&1");
  }

  /// The tokens of each sample, which point into it. One interpreter serves all, as starting it is slow.
  template <typename Case>
  std::vector<std::vector<Token>> tokens(const std::vector<Case>& cases) const {
    std::ofstream(folder_ + "/all.py") << "import runpy, sys\n"
                                          "main = runpy.run_path(sys.argv[1])['main']\n"
                                          "for i, call in enumerate(zip(sys.argv[2::2], sys.argv[3::2])):\n"
                                          "    with open(f'{i}.out', 'w') as sys.stdout:\n"
                                          "        assert main(list(call)) == 0, call\n"
                                          "sys.stdout = sys.__stdout__\n";
    std::string arguments = "all.py '" + script() + "'";
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const Sample sample{cases[i].lexer, cases[i].source};
      arguments += " " + sample.alias() + " " + write(sample, i);
    }
    if (python(arguments) != 0) throw std::runtime_error("lex.py failed");
    std::vector<std::vector<Token>> result;
    result.reserve(cases.size());
    for (std::size_t i = 0; i < cases.size(); ++i) {
      result.push_back(parse_tokens(read_text(folder_ + "/" + std::to_string(i) + ".out"), cases[i].source));
    }
    return result;
  }

 private:
  static std::string script() { return std::string(GABARITO_SOURCE_DIR) + "/harness/runtime/lex.py"; }

  std::string write(const Sample& sample, std::size_t number) const {
    std::string name = std::to_string(number) + (sample.is_named() ? sample.lexer : ".source");
    std::ofstream(folder_ + "/" + name, std::ios::binary) << sample.source;
    return name;
  }

  int python(const std::string& arguments) const {
    const int result = std::system(("cd '" + folder_ + "' && /usr/bin/python3 -I " + arguments).c_str());
    return WIFEXITED(result) ? WEXITSTATUS(result) : -1;
  }

  std::string folder_;
};

}  // namespace gabarito::source::test_support
