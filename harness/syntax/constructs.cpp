#include "harness/syntax/constructs.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/source/outline.hpp"
#include "harness/source/spelling.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::syntax {
namespace {

/// Python's `if __name__ == "__main__":` decides nothing.
bool guards_main(const Tree& tree, const Node& branch) {
  static const text::Pattern guard(
      R"(\A[(\s]*(?:__name__[)\s]*(?:==|in)[(\s]*["']+__main__["']+|["']+__main__["']+[)\s]*==[(\s]*__name__)[)\s]*\z)");
  const Node* condition = branch.part(Role::condition);
  return tree.is_python() && condition != nullptr && guard.is_in(tree.text(*condition)) &&
         branch.part(Role::otherwise) == nullptr;
}

/// Empty if the node is none.
std::string conditional_in(const Tree& tree, const Node& node) {
  if (node.is({Kind::branch, Kind::choice})) return guards_main(tree, node) ? "" : node.text;
  if (node.kind == Kind::conditional) return tree.is_python() ? "if" : node.text.empty() ? "?:" : node.text;
  if (node.role == Role::otherwise && node.parent->kind != Kind::branch) return "else";
  return node.role == Role::condition && node.parent->kind == Kind::comprehension ? "if" : "";
}

/// A function or a class covers its calls. A variable covers the uses that are not calls.
bool seems_own(const source::Outline& code, std::size_t at, const std::set<std::string_view>& functions,
               const std::set<std::string_view>& values) {
  const bool is_value = code.text(at + 1) != "(" && values.contains(code.text(at));
  if (!code.is(at - 1, {".", "?.", "->", "::"})) return is_value || functions.contains(code.text(at));
  return code.is(at - 2, {"this", "$this", "self"}) || functions.contains(code.text(at - 2)) ||
         (is_value && !code.is(at - 2, {"math"}));
}

/// Whether the brackets around it are followed by a function's body.
bool is_in_header(const source::Outline& code, std::size_t at) {
  for (const std::size_t limit = at + 100; at < limit && !code.closes(at);) at = code.skip(at);
  return code.text(at) == ")" && (code.is(at + 1, {"{", "=>"}) || code.is(at + 2, {"{"}));
}

/// Without a tree: the tokens that stand for the file's own names.
std::vector<bool> own_tokens(const source::Outline& code) {
  std::set<std::string_view> functions;
  std::set<std::string_view> values;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at].kind != source::Token::Kind::name) continue;
    const bool has_body = code.text(at + 1) == "(" && code.text(code.skip(at + 1)) == "{" &&
                          !code.is(at - 1, {"new", "."}) &&
                          !code.is(at, {"if", "for", "foreach", "while", "switch", "catch"});
    const bool is_given = code.is(at + 1, {"=", ":="});
    if (has_body || code.is(at - 1, {"function", "func", "fn", "procedure", "class", "struct"}) ||
        (is_given && (code.is(at + 2, {"function", "func"}) || code.text(code.skip(at + 2)) == "=>")))
      functions.insert(code.text(at));
    // In Go the type comes second.
    const bool is_listed = code.is(at - 1, {"(", ","}) &&
                           (!code.is_word(at + 1) || code[at + 1].kind == source::Token::Kind::keyword) &&
                           (is_in_header(code, at) || code.is(at + 1, {";", ","}));
    const bool follows_type = code.is_word(at - 1) && !code.starts_line(at) &&
                              code.is(at + 1, {";", ",", ")"}) &&
                              !code.is(at - 1, {"return", "new", "in", "of", "import", "using"});
    if (is_given || is_listed || follows_type || code.is(at + 1, {":", "=>"}) ||
        code.is(at - 1, {"var", "let", "mut"}))
      values.insert(code.text(at));
  }
  std::vector<bool> own(code.size());
  for (std::size_t at = 0; at < code.size(); ++at) own[at] = seems_own(code, at, functions, values);
  return own;
}

/// A lexer may cut an operator in pieces. The text around tells "*" from "**", and "-" from "->".
std::string operator_at(std::string_view content, std::size_t offset) {
  static const std::set<std::string_view> pairs{"**", "//", "++", "--", "->", "<<", ">>", "&&",
                                                "||", "==", "!=", "<=", ">=", "=>", "::"};
  return std::string(content.substr(offset, pairs.contains(content.substr(offset, 2)) ? 2 : 1));
}

/// The tree, unless the parser left some code out.
const Tree* whole_tree(const SourceFile& file) {
  const Tree* tree = file.tree();
  return tree != nullptr && tree->is_whole ? tree : nullptr;
}

bool is_c(const SourceFile& file) { return file.lexer == "c" || file.lexer == "cpp"; }

bool is_global(const Tree& tree, const Node& node) {
  static const text::Pattern is_static(R"(\bstatic\b)");
  static const text::Pattern is_fixed(R"(\b(?:const|constexpr|final|extern)\b)");
  if (node.kind != Kind::variable || node.role == Role::parameter ||
      node.inside({Kind::function, Kind::lambda}) != nullptr)
    return false;
  const std::size_t start = tree.content.find_last_of(";{}", node.at) + 1;
  const std::string head = tree.text({start, std::max(start, node.at)});
  if (is_fixed.is_in(head) || node.type.starts_with("const ")) return false;
  const Node* record = node.inside({Kind::record});
  return record == nullptr || is_static.is_in(head) || tree.text(*record).starts_with("namespace");
}

/// In Python, a function's use of a name of the file, to store in it or to call a method that changes it.
bool changes_global(const Node& node) {
  if (!node.is_variable() || node.inside({Kind::function}) == nullptr || !node.is_first() ||
      node.declaration->inside({Kind::function, Kind::lambda, Kind::record, Kind::comprehension}) != nullptr)
    return false;
  const Node* whole = node.parent;
  while (whole->is({Kind::subscript, Kind::member}) && whole->is_first() &&
         whole->parent->is({Kind::subscript, Kind::member}))
    whole = whole->parent;
  if (!whole->is({Kind::subscript, Kind::member}) || !whole->is_first()) return false;
  return whole->parent->kind == Kind::assignment ||
         whole->is(Kind::member, {"append", "extend", "insert", "pop", "remove", "clear", "add", "update",
                                  "setdefault", "discard", "sort", "reverse"});
}

/// A macro may paste a word together.
bool pastes(const SourceFile& file) {
  return is_c(file) && file.content.find("##") != std::string_view::npos;
}

}  // namespace

std::vector<Construct> find_conditionals(const SourceFile& file) {
  const source::PlainTokens plain(file);
  std::vector<Construct> found = source::find_conditionals(plain.tokens(), source::dialect_of(file.lexer));
  // C's keywords are certain, also in code that only gcc would compile.
  const bool has_none = std::ranges::all_of(found, &Construct::disguised);
  const Tree* tree = (is_c(file) ? has_none && pastes(file) : !has_none) ? whole_tree(file) : nullptr;
  if (tree == nullptr) return found;
  std::erase_if(found, [](const Construct& one) { return !one.disguised; });
  for (const Node& node : tree->nodes) {
    if (std::string name = conditional_in(*tree, node); !name.empty())
      found.push_back({tree->line_of(node), std::move(name)});
  }
  std::ranges::stable_sort(found, {}, &Construct::line);
  return found;
}

std::vector<Construct> find_words(const SourceFile& file, const std::vector<std::string>& words) {
  const source::PlainTokens plain(file);
  const source::Outline code(plain.tokens());
  const source::Dialect& dialect = source::dialect_of(file.lexer);
  std::map<std::size_t, std::string> uses;
  for (std::size_t at = 0, covered = 0; at < code.size(); ++at) {
    if (code.is_string(at) || code[at].offset < covered) continue;
    std::string word = code[at].kind == source::Token::Kind::symbol
                           ? operator_at(file.content, code[at].offset)
                           : std::string(code.text(at));
    covered = code[at].offset + (code.is_word(at) ? 1 : word.size());
    if (dialect.among(words, word)) uses[at] = std::move(word);
  }
  const bool has_name = std::ranges::any_of(uses, [&](const auto& use) { return code.is_word(use.first); });
  const Tree* tree = has_name || pastes(file) ? whole_tree(file) : nullptr;
  std::vector<Construct> found;
  std::set<std::string> names;
  for (const Node* node : tree != nullptr ? tree->nodes.front().all() : std::vector<const Node*>()) {
    if (!node->is({Kind::name, Kind::member, Kind::variable, Kind::function, Kind::record, Kind::macro}) ||
        !dialect.among(words, node->text))
      continue;
    names.insert(node->text);
    if (!node->is_own && !node->parent->is(Kind::name, {node->text}))
      found.push_back({tree->line_at(node->at), node->text});
  }
  const std::vector<bool> own =
      has_name && tree == nullptr ? own_tokens(code) : std::vector<bool>(code.size());
  for (const auto& [at, word] : uses) {
    if (!names.contains(word) && !own[at]) found.push_back({code[at].line, word});
  }
  std::ranges::stable_sort(found, {}, &Construct::line);
  return found;
}

std::vector<Construct> find_loops(const SourceFile& file) {
  std::vector<std::string> words{"for", "while"};
  if (file.lexer != "python") words.insert(words.end(), {"goto", "foreach"});
  if (file.lexer == "rust") words.emplace_back("loop");
  if (file.lexer == "pascal" || file.lexer == "delphi") words.emplace_back("repeat");
  return find_words(file, words);
}

std::vector<Construct> find_globals(const SourceFile& file) {
  std::vector<Construct> found =
      file.lexer == "python" || file.lexer == "php" ? find_words(file, {"global"}) : std::vector<Construct>();
  const Tree* tree = file.tree();
  for (const Node* node : tree != nullptr ? tree->nodes.front().all() : std::vector<const Node*>()) {
    if (tree->is_python() ? changes_global(*node) : is_global(*tree, *node))
      found.push_back({tree->line_at(node->at), "global " + node->text});
  }
  return found;
}

}  // namespace gabarito::syntax
