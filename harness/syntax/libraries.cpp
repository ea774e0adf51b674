#include "harness/syntax/libraries.hpp"

#include <algorithm>
#include <map>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax {
namespace {

constexpr std::string_view import_word = "import ";

std::vector<std::string> functions_of(const std::string& header) {
  static const std::map<std::string, std::string_view> known{
      {"string.h",
       "strlen strnlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strspn "
       "strcspn strpbrk "
       "strdup strndup strcasecmp memcpy memmove memset memcmp memchr"},
      {"ctype.h", "isalpha isdigit isalnum isupper islower isspace ispunct isxdigit isprint toupper tolower"},
      {"math.h",
       "pow powf sqrt sqrtf cbrt hypot exp log log2 log10 sin cos tan asin acos atan atan2 fabs floor ceil "
       "round trunc fmod fmax fmin"},
      {"stdlib.h", "malloc calloc realloc qsort bsearch atoi atol atof strtol strtod rand abs"}};
  return text::split(known.contains(header) ? known.at(header) : "", ' ');
}

/// Such as "java.util.Arrays": the module itself, one inside it, or all of its package.
std::string import_of(const std::string& module) {
  const std::string name = text::replace_all(module, ".", "\\.");
  const std::string package = text::replace_all(module.substr(0, module.rfind('.')), ".", "\\.");
  const std::string last = module.substr(module.rfind('.') + 1);
  return R"((?m)(?:^|[;:])[ \t]*(?:import[ \t]+(?:static[ \t]+)?(?:[\w. \t]+,[ \t]*)*)" + name +
         "\\b|from[ \\t]+" + name + "[. \\t]|from[ \\t]+" + package + R"([ \t]+import\b.*\b)" + last +
         R"(\b)|(?:__import__|import_module|require)\s*\(\s*["'])" + name + "\\b";
}

}  // namespace

bool names_library(const std::string& word) { return word.ends_with(".h") || word.starts_with(import_word); }

std::vector<Construct> find_library(const SourceFile& file, const std::string& library) {
  const bool is_import = library.starts_with(import_word);
  const std::string name = is_import ? library.substr(import_word.size()) : library;
  if (!is_import && file.lexer != "c" && file.lexer != "cpp") return {};
  const std::string stem = text::replace_all(name.substr(0, name.size() - 2), "+", "\\+");
  const text::Pattern use(is_import ? import_of(name)
                                    : R"((?m)^[ \t]*#[ \t]*include[ \t]*[<"](?:)" + stem + "\\.h|c" + stem +
                                          ")[>\"]");
  // A class of Java's can be reached with its whole package, or with none.
  const bool is_class = is_import && file.lexer == "java";
  std::vector<Construct> found =
      is_class ? find_words(file, {name.substr(name.rfind('.') + 1)}) : find_words(file, functions_of(name));
  for (const text::Match& match : use.find_all(is_class ? "" : file.content)) {
    const std::size_t start = file.content.find_first_not_of(";: \t", match.offset);
    const int line = 1 + static_cast<int>(std::ranges::count(file.content.substr(0, start), '\n'));
    // A line within a comment or a string starts no token.
    const bool is_code = std::ranges::any_of(file.tokens, [&](const source::Token& token) {
      return token.offset <= start + 1 && start < token.offset + token.text.size() + 1 &&
             token.kind != source::Token::Kind::string;
    });
    if (is_code) found.push_back({line, library});
  }
  return found;
}

}  // namespace gabarito::syntax
