#include "harness/source/own_names.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "harness/source/outline.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::source {
namespace {

class NameScopes {
 public:
  NameScopes(const LexedFile& file, const std::vector<Token>& tokens, const Syntax& syntax)
      : file_(file), code_(tokens), syntax_(syntax), indents_(syntax.blocks == Syntax::Blocks::indentation) {}

  /// Those of one name's uses that are the file's own.
  std::vector<std::size_t> own_among(std::vector<std::size_t> uses) const {
    std::vector<Declaration> declarations;
    for (const std::size_t at : uses) {
      if (const auto found = declaration_at(at)) declarations.push_back(*found);
    }
    std::erase_if(uses, [&](std::size_t at) {
      return std::ranges::none_of(declarations, [&](const Declaration& one) { return covers(one, at); });
    });
    return uses;
  }

 private:
  static constexpr std::size_t nowhere = SIZE_MAX;

  struct Declaration {
    std::size_t at;
    Span scope;
    bool is_callable;
  };

  bool is_member(std::size_t at) const { return code_.is(at - 1, {".", "?.", "->", "::"}); }
  bool is_defining(std::size_t at) const { return syntax_.among(syntax_.defining, code_.text(at)); }
  bool is_type(std::size_t at) const {
    return code_.is_word(at) && !syntax_.among(syntax_.not_types, code_.text(at));
  }

  /// The bracket that is open around a token.
  std::size_t opener_of(std::size_t at) const {
    const int depth = code_.depth(at);
    while (at != nowhere && code_.depth(at) >= depth) --at;
    return at;
  }

  /// It stays inside the brackets that are around the token.
  Span statement_of(std::size_t at) const {
    const auto breaks = [&](std::size_t next) {
      return code_.starts_line(next) && !code_.is(next - 1, {",", "="});
    };
    Span span{at, at + 1};
    while (span.begin > 0 && !breaks(span.begin) && !code_.is(span.begin - 1, {";", "}", "{", "(", "["}))
      span.begin = std::min(span.begin - 1, code_.partner(span.begin - 1));
    while (span.end < code_.size() && !breaks(span.end) && !code_.closes(span.end) &&
           !code_.is(span.end, {";"}))
      span.end = code_.skip(span.end);
    return span;
  }

  std::size_t line_of(std::size_t at) const {
    while (at > 0 && (code_.depth(at) > 0 || code_.closes(at) || !code_.starts_line(at))) --at;
    return at;
  }

  /// Where blocks are indented, the `def` or `class` whose body holds the token.
  std::size_t owner_of(std::size_t at) const {
    at = line_of(at);
    for (int column = code_[at].column; column > 0 && at > 0;) {
      at = line_of(at - 1);
      if (code_[at].column < column && is_defining(at)) return at;
      column = std::min(column, code_[at].column);
    }
    return nowhere;
  }

  Span indented_block(std::size_t owner) const {
    if (owner == nowhere) return {0, code_.size()};
    // The names of a class are reached only as members.
    if (code_.is(owner, {"class"})) return {};
    std::size_t end = owner + 1;
    while (end < code_.size() && (!code_.starts_line(end) || code_[end].column > code_[owner].column))
      end = code_.skip(end);
    return {owner, end};
  }

  /// The block in which a name that is declared here is known. A parameter's is the one after its brackets.
  Span block_of(std::size_t at) const {
    const std::size_t open = opener_of(at);
    if (indents_) return indented_block(open != nowhere && is_defining(open - 2) ? open - 2 : owner_of(at));
    if (open == nowhere) return {0, code_.size()};
    if (code_.is(open, {"{"})) return {open, code_.partner(open)};
    std::size_t end = code_.skip(open);
    while (end < code_.size() && !code_.closes(end) && !code_.is(end, {"{", ";", "="})) end = code_.skip(end);
    return code_.is(end, {"="}) ? block_of(open) : Span{open, code_.skip(end)};
  }

  /// Whether these brackets hold the parameters of a function that has a body.
  bool is_header(std::size_t open) const {
    if (!code_.is(open, {"("})) return false;
    const std::size_t after = code_.skip(open);
    return is_defining(open - 1) || is_defining(open - 2) || code_.is(after, {"=>"}) ||
           (syntax_.bare_definitions && code_[open - 1].kind == Token::Kind::name &&
            !code_.is(open - 2, {"new"}) && code_.is(after, {"{", "const", "throws"}));
  }

  bool defines(std::size_t at) const {
    if (is_header(at + 1)) return true;
    if (is_defining(at - 1)) return code_.is(at + 1, {"{", ":", "<", "extends", "implements"});
    // A function as a value: lambda a, function (a), a => a, (a) => a, and [](int a).
    const std::size_t after = code_.skip(at + 2);
    return code_.is(at + 1, {"=", ":="}) &&
           (code_.is(at + 2, {"lambda", "function", "func"}) || code_.is(after, {"=>"}) ||
            (file_.lexer == "cpp" && code_.is(at + 2, {"["})));
  }

  bool declares_variable(std::size_t at) const {
    if (code_.is(at + 1, {"=", ":="})) return true;
    if (is_member(at)) return false;
    if (code_.is(at - 1, {"var", "let", "mut"}) || code_.is(at + 1, {"=>"})) return true;
    if (file_.lexer == "go" && code_.is(at - 1, {"(", ","}) && is_header(opener_of(at))) return true;
    const Span statement = statement_of(at);
    // vector<int> sorted(n);
    if (code_.is(at + 1, {"("}))
      return code_.is(at - 1, {">"}) && code_.is(statement.begin + 1, {"<", "::"}) &&
             code_.is(code_.skip(at + 1), {";"}) && !code_.is(statement.begin + 2, {"cout"});
    const bool is_array = code_.is(at + 1, {"["}) && !code_.is_word(code_.skip(at + 1));
    if (!is_array && !code_.is(at + 1, {";", ",", ")", "]", ":", "in", "of"})) return false;
    std::size_t before = at - 1;
    while (code_.is(before, {"*", "&"})) --before;
    if (is_type(before) || code_.is(before, {">", "]", "}"}))
      return !code_.starts_line(at) || code_.is(at + 1, {":", ","});
    const std::size_t open = opener_of(at);
    if (code_.is(open, {"(", "["}))
      return code_.is(before, {"(", "[", ","}) && (is_header(open) || code_.is(code_.skip(open), {"="}));
    // One of a list: `int n, max;` or `max, min = 0, 0`.
    if (code_.is(before, {","}) && !indents_ && is_type(statement.begin) &&
        (code_.is_word(statement.begin + 1) || code_.is(statement.begin + 1, {"*"})))
      return true;
    std::size_t mark = statement.begin;
    while (mark < statement.end && !code_.is(mark, {"=", ":=", ":", "in", "?"})) mark = code_.skip(mark);
    return at < mark && mark < statement.end;
  }

  /// The token after a macro's definition, if this one is its name.
  std::optional<std::size_t> end_of_macro(std::size_t at) const {
    static const text::Pattern directive(R"(\A\s*#\s*define\s+\z)");
    static const text::Pattern line(R"(\A((?:\\\s*\n|[^\n])*))");
    const Token& name = code_[at];
    const auto column = static_cast<std::size_t>(name.column);
    if (!directive.is_in(file_.content.substr(name.offset - column, column))) return std::nullopt;
    const std::size_t end =
        name.offset + line.find_all(file_.content.substr(name.offset)).at(0).groups[0].size();
    while (at < code_.size() && code_[at].offset < end) ++at;
    return at;
  }

  std::optional<Declaration> declaration_at(std::size_t at) const {
    if (const auto end = end_of_macro(at)) return Declaration{at, {*end, code_.size()}, true};
    const bool is_callable = defines(at);
    if (!is_callable && !declares_variable(at)) return std::nullopt;
    // A member, or the name of an argument in a call.
    const std::size_t open = opener_of(at);
    if ((is_member(at) && !code_.is(at - 1, {"::"})) ||
        (indents_ && code_.is(open, {"("}) && code_.is(at + 1, {"="}) && !is_header(open)))
      return Declaration{at, {}, false};
    Span scope = block_of(at);
    if (is_callable && !indents_) return Declaration{at, scope, true};
    // What it is set to does not see it yet.
    scope.begin = at + 1;
    const std::size_t end = statement_of(at).end;
    while (scope.begin < end && !code_.is(scope.begin, {indents_ && open == nowhere ? ":" : ",", "{", "=>"}))
      scope.begin = code_.skip(scope.begin);
    return Declaration{at, scope, is_callable};
  }

  std::size_t argument_count(std::size_t open) const {
    std::size_t count = 1;
    for (std::size_t at = open + 1; at < code_.partner(open); at = code_.skip(at))
      count += code_.is(at, {","}) ? 1U : 0U;
    return count;
  }

  /// C++ may pick the library's function of the same name: by more arguments, or by a range such as `v, v +
  /// n`.
  bool may_be_overload(const Declaration& declared, std::size_t open) const {
    if (file_.lexer != "cpp" || !code_.is(declared.at + 1, {"("})) return false;
    const bool has_range = (code_.is(open + 2, {","}) && code_.repeats({open + 1, open + 2}, open + 3) &&
                            code_.is(open + 4, {"+"})) ||
                           code_.is(open + 1, {"begin"}) || code_.is(open + 3, {"begin", "rbegin"});
    return has_range || argument_count(open) != argument_count(declared.at + 1);
  }

  bool is_own_class(std::string_view name) const {
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_.text(at) == name && is_defining(at - 1)) return true;
    }
    return false;
  }

  bool covers(const Declaration& declared, std::size_t at) const {
    if (at == declared.at) return true;
    const bool is_call = code_.is(at + 1, {"("});
    if ((is_call && !declared.is_callable) || code_.is(at - 1, {"del"})) return false;
    if (is_member(at)) {
      if (code_.is(at - 2, {"this", "self"}) || is_own_class(code_.text(at - 2))) return true;
      if (code_.is(at - 2, {"builtins", "__builtins__", "math"})) return false;
      // In these languages a method is no value, so what is not called is a field.
      const bool is_field =
          is_member(declared.at) || file_.lexer == "c" || file_.lexer == "cpp" || file_.lexer == "java";
      return is_field && !is_call && !code_.is(at - 1, {"::"}) && !code_.is(at + 1, {"."});
    }
    if (is_call && may_be_overload(declared, at + 1)) return false;
    if (at >= declared.scope.end) return false;
    // The body of a function runs later than it stands.
    return at >= declared.scope.begin || (indents_ && owner_of(declared.at) == nowhere &&
                                          opener_of(declared.at) == nowhere && owner_of(at) != nowhere);
  }

  const LexedFile& file_;
  Outline code_;
  const Syntax& syntax_;
  bool indents_;
};

}  // namespace

std::set<std::size_t> own_uses(const LexedFile& file, const std::vector<Token>& tokens, const Syntax& syntax,
                               const Syntax::Words& names) {
  // Each use is held against each declaration, so a huge file must not have them all looked at.
  constexpr std::size_t most_uses = 200;
  std::map<std::string, std::vector<std::size_t>> uses;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view word = tokens[at].text;
    if (tokens[at].kind != Token::Kind::name || !syntax.among(names, word) ||
        syntax.among(syntax.types, word))
      continue;
    std::vector<std::size_t>& own = uses[syntax.case_blind ? lower_case(word) : std::string(word)];
    if (own.size() < most_uses) own.push_back(at);
  }
  const NameScopes scopes(file, tokens, syntax);
  std::set<std::size_t> own;
  for (const auto& [name, places] : uses) {
    for (const std::size_t at : scopes.own_among(places)) own.insert(at);
  }
  return own;
}

}  // namespace gabarito::source
