#include "properties/description/syntax.hpp"

#include <algorithm>
#include <tao/pegtl.hpp>

namespace gabarito::description {
namespace grammar {
namespace {

namespace peg = tao::pegtl;
using peg::at, peg::not_at, peg::one, peg::opt, peg::plus, peg::seq, peg::sor, peg::star;

/// The parts that have matched and have no parent yet. No rule fails after a part of it has matched, so
/// nothing is ever taken back.
struct Stack {
  std::string_view line;
  std::int64_t number = 0;
  bool has_calls = false;
  std::vector<Syntax> parts{};
  std::size_t counted = 0;

  std::size_t offset(std::string_view piece) const {
    return static_cast<std::size_t>(piece.data() - line.data());
  }

  input::Place place(std::string_view piece) const {
    const std::string_view before = line.substr(0, offset(piece));
    return {.line = number, .column = static_cast<int>(characters_in(before)) + 1};
  }

  [[noreturn]] void refuse(const char* cause, std::string_view piece) const {
    throw Refusal{{.cause = cause, .place = place(piece), .found = excerpt(line.substr(offset(piece)))}};
  }

  void add(Part part, std::string_view text) {
    constexpr std::size_t most_parts = 4000;
    if (++counted > most_parts) refuse("spec.too-complex", text);
    auto first = parts.end();
    while (first != parts.begin() && (first - 1)->text.data() >= text.data()) --first;
    // An operation with no operator is its operand.
    if (parts.end() - first == 1 &&
        (part == Part::operation || part == Part::prefixed || part == Part::comparison))
      return;
    while (text.ends_with(' ') && part != Part::character) text.remove_suffix(1);
    Syntax whole{part, text, place(text), {std::move_iterator(first), std::move_iterator(parts.end())}};
    parts.erase(first, parts.end());
    parts.push_back(std::move(whole));
  }
};

template <Part Kind, class... Rules>
struct Node : seq<Rules...> {};

template <const char* const& Cause>
struct Refuse : peg::success {};

template <class Rule>
struct Action : peg::nothing<Rule> {};

template <Part Kind, class... Rules>
struct Action<Node<Kind, Rules...>> {
  template <class Input>
  static void apply(const Input& in, Stack& stack) {
    stack.add(Kind, in.string_view());
  }
};

template <const char* const& Cause>
struct Action<Refuse<Cause>> {
  template <class Input>
  static void apply(const Input& in, Stack& stack) {
    stack.refuse(Cause, in.string_view());
  }
};

/// Matches nothing, and only in a `calls.spec`.
struct InCalls : peg::success {};
template <>
struct Action<InCalls> {
  static bool apply0(const Stack& stack) { return stack.has_calls; }
};

template <class Rule, const char* const& Cause>
using Need = sor<Rule, Refuse<Cause>>;

constexpr const char* no_value = "spec.expected-value";
constexpr const char* no_operand = "spec.expected-operand";
constexpr const char* no_dots = "spec.expected-range";
constexpr const char* no_colon = "spec.expected-colon";
constexpr const char* no_text = "spec.expected-text";
constexpr const char* no_end = "spec.expected-end";
constexpr const char* no_comparison = "spec.single-equals";
constexpr const char* unclosed = "spec.unclosed-bracket";
constexpr const char* no_call = "spec.expected-call";
constexpr const char* no_gives = "spec.expected-gives";
constexpr const char* no_container = "spec.expected-container";
constexpr const char* no_name = "spec.expected-file-name";
constexpr const char* bad_text = "spec.bad-text";
constexpr const char* bad_pattern = "spec.bad-pattern";

struct Blanks : star<peg::blank> {};
template <char... Letters>
using Mark = seq<peg::string<Letters...>, Blanks>;
struct Accented : peg::utf8::range<0xC0, 0x24F> {};
struct NamePart : sor<peg::identifier_other, Accented> {};
struct Identifier : seq<sor<peg::identifier_first, Accented>, star<NamePart>> {};
template <char... Letters>
using Keyword = seq<peg::string<Letters...>, not_at<NamePart>, Blanks>;
struct Printable : sor<one<'\t'>, peg::utf8::ranges<0x20, 0x7E, 0xA0, 0xFEFE, 0xFF00, 0x10FFFF>> {};

// Expressions, from the tightest to the loosest.
struct Sum;
struct Test;
template <char Quote>
using Quoted =
    seq<one<Quote>,
        star<sor<seq<one<'\\'>, one<'\\', '"', '\'', 't'>>, seq<not_at<one<Quote, '\\'>>, Printable>>>,
        Need<one<Quote>, bad_text>>;
struct Text : seq<Node<Part::text, sor<Quoted<'"'>, Quoted<'\''>>>, Blanks> {};
struct Name : seq<Node<Part::name, Identifier>, Blanks> {};
struct Number : seq<Node<Part::number, plus<peg::digit>, opt<one<'.'>, plus<peg::digit>>>, Blanks> {};
struct Close : Need<Mark<')'>, unclosed> {};
struct Path : seq<Identifier, opt<one<'.'>, Identifier>> {};
struct Callee : seq<Node<Part::name, Path>, Blanks> {};
struct Call : seq<at<Identifier, Blanks, one<'('>>,
                  Node<Part::call, Name, Mark<'('>, peg::list<Test, Mark<','>>, Close>> {};
/// A call or an attribute that the solution answers.
struct Query
    : seq<InCalls,
          sor<seq<at<Path, Blanks, one<'('>>,
                  Node<Part::call, Callee, Mark<'('>, sor<at<one<')'>>, peg::list<Test, Mark<','>>>, Close>>,
              Callee>> {};
struct Operand
    : Need<sor<Number, Text, Query, Call, Name, Node<Part::operation, Mark<'('>, Test, Close>>, no_operand> {
};
template <class... Signs>
using Sign = Node<Part::sign, sor<Signs...>>;
template <Part Kind, class Side, class... Signs>
using Chain = Node<Kind, Side, star<Sign<Signs...>, Side>>;
struct Power : seq<Node<Part::operation, Operand, opt<Sign<Mark<'^'>, Mark<'*', '*'>>, Operand>>> {};
struct Signed : seq<Node<Part::prefixed, opt<Sign<Mark<'-'>>>, Power>> {};
struct Product : seq<Chain<Part::operation, Signed, Mark<'*'>, Mark<'/'>, Mark<'%'>>> {};
struct Sum : seq<Chain<Part::operation, Product, Mark<'+'>, Mark<'-'>>> {};
struct Comparison
    : seq<Chain<Part::comparison, Sum, Mark<'<', '='>, Mark<'>', '='>, Mark<'<'>, Mark<'>'>, Mark<'=', '='>,
                Mark<'!', '='>, Keyword<'i', 'n'>, seq<Keyword<'n', 'o', 't'>, Keyword<'i', 'n'>>>,
          Need<not_at<one<'='>>, no_comparison>> {};
struct Negated : seq<Node<Part::prefixed, opt<Sign<Keyword<'n', 'o', 't'>, Mark<'!'>>>, Comparison>> {};
struct Both : seq<Chain<Part::operation, Negated, Keyword<'a', 'n', 'd'>, Mark<'&', '&'>>> {};
struct Test : seq<Chain<Part::operation, Both, Keyword<'o', 'r'>, Mark<'|', '|'>>> {};
struct Bounds : seq<Node<Part::range, Sum, Need<Mark<'.', '.'>, no_dots>, Sum>> {};
struct Count : seq<Node<Part::range, Sum, opt<Mark<'.', '.'>, Sum>>> {};

// Regular expressions.
struct Pattern;
struct Escape
    : seq<one<'\\'>, Need<sor<one<'d', 'w', 's', 'D', 'W', 'S', 't'>, seq<not_at<peg::alnum>, peg::print>>,
                          bad_pattern>> {};
template <char... Special>
using Character = Node<Part::character, sor<Escape, seq<not_at<one<Special...>>, Printable>>>;
struct Span : seq<Node<Part::span, Character<']'>, opt<one<'-'>, Character<']'>>>> {};
struct Set : seq<Node<Part::set, one<'['>, opt<Node<Part::complement, one<'^'>>>,
                      Need<plus<Span>, bad_pattern>, Need<one<']'>, unclosed>>> {};
struct Group : seq<one<'('>, opt<peg::string<'?', ':'>>, Pattern, Need<one<')'>, unclosed>> {};
struct Times : seq<one<'{'>, Blanks, Sum, opt<Sign<Mark<','>, Mark<'.', '.'>>, sor<at<one<'}'>>, Sum>>,
                   Need<one<'}'>, unclosed>> {};
struct Piece
    : seq<Node<
          Part::piece,
          sor<Set, Group, Node<Part::any, one<'.'>>, Character<'/', '|', ')', '*', '+', '?', '{', '^', '$'>>,
          opt<Node<Part::quantifier, sor<one<'*', '+', '?'>, Times>>>>> {};
struct Pattern : seq<Node<Part::pattern, peg::list<Node<Part::branch, star<Piece>>, one<'|'>>>> {};
struct Regex : seq<one<'/'>, opt<one<'^'>>, Pattern, opt<one<'$'>>, Need<Mark<'/'>, bad_pattern>> {};

// Lines.
struct Items;
/// Only before bounds, since a variable of a `calls.spec` may be called so.
template <char... Letters>
using Structured = seq<at<Keyword<Letters...>, sor<peg::digit, Identifier, one<'('>>>, Keyword<Letters...>>;
struct GraphWord : seq<Sign<Keyword<'t', 'r', 'e', 'e'>, Keyword<'c', 'o', 'n', 'n', 'e', 'c', 't', 'e', 'd'>,
                            Keyword<'s', 'i', 'm', 'p', 'l', 'e'>, Keyword<'a', 'c', 'y', 'c', 'l', 'i', 'c'>,
                            Keyword<'d', 'i', 'r', 'e', 'c', 't', 'e', 'd'>>> {};
struct Structure : sor<Node<Part::edge, Structured<'e', 'd', 'g', 'e'>, Bounds, star<GraphWord>>,
                       Node<Part::date, Structured<'d', 'a', 't', 'e'>, Bounds, opt<Text>>,
                       Node<Part::person, Structured<'n', 'a', 'm', 'e'>, Count>> {};
struct Value : Need<sor<Node<Part::integer, Keyword<'i', 'n', 't'>, Bounds>,
                        Node<Part::real, Keyword<'r', 'e', 'a', 'l'>, Bounds>,
                        Node<Part::word, Keyword<'w', 'o', 'r', 'd'>, Count>,
                        Node<Part::line, Keyword<'l', 'i', 'n', 'e'>, Count>, Structure, Text, Regex,
                        seq<Mark<'('>, Items, Close>,
                        seq<InCalls, at<sor<NamePart, one<'-'>>>, Node<Part::formula, Sum>>>,
                    no_value> {};
struct Labelled : at<Identifier, Blanks, one<':', '['>> {};
struct Length : seq<Mark<'['>, Count, Need<Mark<']'>, unclosed>> {};
struct Label
    : seq<Labelled, Node<Part::label, Name, opt<Length, opt<InCalls, Length>>, Need<Mark<':'>, no_colon>>> {};
struct Modifier : sor<Node<Part::sorted, Keyword<'s', 'o', 'r', 't', 'e', 'd'>>,
                      Node<Part::distinct, Keyword<'d', 'i', 's', 't', 'i', 'n', 'c', 't'>>,
                      Node<Part::separator, Keyword<'b', 'y'>, Need<Text, no_text>>,
                      seq<InCalls, Node<Part::container, Keyword<'a', 's'>, Need<Name, no_container>>>> {};
struct Item
    : seq<Node<Part::item, opt<Label>, Node<Part::options, peg::list<Value, Mark<'|'>>>, star<Modifier>>> {};
struct Items : seq<Node<Part::items, peg::list<Item, sor<Mark<','>, Node<Part::join, Mark<'~'>>>>>> {};
struct FinalNewline
    : seq<Node<Part::final_newline, sor<Keyword<'n', 'o'>, Keyword<'o', 'p', 't', 'i', 'o', 'n', 'a', 'l'>>,
               Keyword<'f', 'i', 'n', 'a', 'l'>, Keyword<'n', 'e', 'w', 'l', 'i', 'n', 'e'>>> {};
struct Target : seq<at<Identifier, Blanks, one<'='>>, Node<Part::target, Name, Mark<'='>>> {};
struct Gives : seq<Node<Part::gives, Keyword<'g', 'i', 'v', 'e', 's'>, Need<Name, no_gives>,
                        Need<Mark<'['>, no_gives>, Need<Name, no_gives>, Need<Mark<']'>, no_gives>>> {};
struct Invocation
    : seq<InCalls, Node<Part::invocation, opt<Target>, Need<Callee, no_call>,
                        opt<Mark<'('>, sor<at<one<')'>>, Node<Part::items, peg::list<Item, Mark<','>>>>,
                            Close, opt<Gives>>>> {};
struct End : Need<sor<peg::eof, one<'#'>>, no_end> {};
struct Statement
    : seq<Blanks,
          sor<seq<Labelled, Items>, Node<Part::repeat, Keyword<'r', 'e', 'p', 'e', 'a', 't'>, Count>,
              Node<Part::either, Keyword<'e', 'i', 't', 'h', 'e', 'r'>>,
              Node<Part::otherwise, Keyword<'o', 'r'>>,
              Node<Part::where, Keyword<'w', 'h', 'e', 'r', 'e'>, Test>, Invocation, FinalNewline,
              Node<Part::arguments, Keyword<'a', 'r', 'g', 'u', 'm', 'e', 'n', 't', 's'>, Items>,
              Node<Part::file, Keyword<'f', 'i', 'l', 'e'>, Need<Text, no_name>>, Items>,
          End> {};
struct WholeTest : seq<Blanks, Test, End> {};

template <class Rule>
Syntax parse_line(std::string_view line, std::int64_t number, bool has_calls) {
  // Only brackets make the rules call themselves.
  constexpr std::ptrdiff_t most_brackets = 60;
  constexpr std::size_t longest_line = 250'000;
  Stack stack{line, number, has_calls};
  if (line.size() > longest_line || std::ranges::count(line, '(') > most_brackets)
    stack.refuse("spec.too-complex", line);
  peg::memory_input<peg::tracking_mode::lazy> in(line.data(), line.size(), "");
  peg::parse<Rule, Action>(in, stack);
  return std::move(stack.parts.back());
}

}  // namespace
}  // namespace grammar

void Syntax::refuse(std::string cause, std::string expected) const {
  throw Refusal{{std::move(cause), place, excerpt(text), std::move(expected)}};
}

Syntax parse_statement(std::string_view line, std::int64_t number, bool has_calls) {
  return grammar::parse_line<grammar::Statement>(line, number, has_calls);
}

Syntax parse_condition(std::string_view line) {
  return grammar::parse_line<grammar::WholeTest>(line, 1, false);
}

std::size_t characters_in(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::string excerpt(std::string_view text) {
  std::size_t length = 40;
  if (text.size() <= length) return std::string(text);
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;
  return std::string(text.substr(0, length)) + "…";
}

}  // namespace gabarito::description
