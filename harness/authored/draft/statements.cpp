#include "harness/authored/draft/statements.hpp"

#include <algorithm>

#include "harness/data/embedded.hpp"
#include "harness/source/syntax.hpp"

namespace gabarito::authored::drafting {
namespace {

using source::Token;

class StatementReader {
 public:
  explicit StatementReader(const std::vector<Token>& tokens) : tokens_(tokens) {}

  std::vector<Statement> in_braces(int depth = 0) {
    std::vector<Statement> all;
    while (!at_end() && (depth == 0 || !is("}"))) all.push_back(braced(depth));
    if (!at_end()) ++next_;
    return all;
  }

  std::vector<Statement> indented(int column = -1, int depth = 0) {
    std::vector<Statement> all;
    while (!at_end() && tokens_[next_].column > column) {
      const Token& first = tokens_[next_];
      const bool has_head = is_among(
          {"if", "elif", "else", "for", "while", "def", "try", "except", "finally", "with", "class"});
      Statement& statement = all.emplace_back(Statement{"", {}, first.line, first.offset});
      do {
        take_group(statement.text);
      } while (goes_on() && !is(";") && !(has_head && is(":")));
      statement.governs = has_head || statement.text.ends_with(':');
      if (is(";") || is(":")) ++next_;
      if (statement.governs && depth < deepest) statement.body = indented(first.column, depth + 1);
      statement.end = end_of_last();
    }
    return all;
  }

 private:
  static constexpr int deepest = 100;

  bool at_end() const { return next_ == tokens_.size(); }
  bool is(std::string_view word) const { return !at_end() && tokens_[next_].text == word; }
  bool is_among(std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(words, [&](std::string_view word) { return is(word); });
  }

  std::size_t end_of_last() const { return tokens_[next_ - 1].offset + tokens_[next_ - 1].text.size(); }

  /// Whether the next token is on the same logical line as the last.
  bool goes_on() const {
    if (at_end()) return false;
    const Token& last = tokens_[next_ - 1];
    return last.text == "\\" || tokens_[next_].line == last.line + std::ranges::count(last.text, '\n');
  }

  void take(std::string& written) {
    const auto is_word = [](const Token& token) {
      return token.kind != Token::Kind::symbol && token.kind != Token::Kind::string;
    };
    if (!written.empty() && is_word(tokens_[next_]) && is_word(tokens_[next_ - 1])) written += ' ';
    written += tokens_[next_++].text;
  }

  /// One token, or all up to the bracket that closes it.
  void take_group(std::string& written) {
    int open = 0;
    do {
      if (tokens_[next_].kind == Token::Kind::symbol)
        open += is_among({"(", "[", "{"}) ? 1 : is_among({")", "]", "}"}) ? -1 : 0;
      take(written);
    } while (open > 0 && !at_end());
  }

  std::vector<Statement> governed(int depth) {
    if (at_end() || depth > deepest) return {};
    if (!is("{")) {
      Statement only = braced(depth + 1);
      only.stands_alone = true;
      return {std::move(only)};
    }
    ++next_;
    return in_braces(depth + 1);
  }

  Statement braced(int depth) {
    Statement statement{"", {}, tokens_[next_].line, tokens_[next_].offset};
    if (is("#")) {
      do {
        take(statement.text);
      } while (goes_on());
    } else if (is_among({"if", "for", "while", "switch", "else", "do"})) {
      const bool is_do = is("do");
      if (is_do || is("else")) take(statement.text);
      if (statement.text.empty() || (!is_do && is("if"))) {
        take(statement.text);
        if (!at_end()) take_group(statement.text);
      }
      statement.body = governed(depth);
      statement.governs = true;
      if (is_do && is("while")) statement.text += ' ' + braced(depth + 1).text;
    } else {
      const bool is_label = is_among({"case", "default"});
      const auto opens_block = [&] { return is("{") && !statement.text.ends_with('=') && depth <= deepest; };
      while (!at_end() && !is(";") && !is("}") && !opens_block() && !(is_label && is_among({":", "->"})))
        take_group(statement.text);
      statement.governs = opens_block();
      if (statement.governs) {
        statement.body = governed(depth);
      } else if (!at_end() && (!is("}") || statement.text.empty())) {
        ++next_;
      }
    }
    statement.end = end_of_last();
    return statement;
  }

  const std::vector<Token>& tokens_;
  std::size_t next_ = 0;
};

}  // namespace

std::vector<Statement> statements_of(const source::LexedFile& file) {
  const source::Syntax syntax = source::load_syntax(data::embedded("data/syntax.toml"), file.lexer);
  StatementReader reader(file.tokens);
  return syntax.blocks == source::Syntax::Blocks::indentation ? reader.indented() : reader.in_braces();
}

}  // namespace gabarito::authored::drafting
