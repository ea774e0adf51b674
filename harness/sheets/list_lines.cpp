#include "harness/sheets/list_lines.hpp"

#include <algorithm>
#include <map>

#include "harness/sheets/list_words.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::sheets {
namespace {

constexpr const char* address_form = R"([^\s<>()\[\]",;:|]+@[^\s<>()\[\]",;:|]+)";

bool is_number(const std::string& word) {
  static const text::Pattern number(R"(^[A-Za-z]{0,3}\d[\w./-]*$)");
  static const text::Pattern term_or_date(
      R"(^(?:20\d\d[./-]0?[12]|\d\d?/\d\d?/\d+|\d{4}-\d\d-\d\d|\d\d?\.\d+)$)");
  static const text::Pattern grouped(R"(^\d\d?(?:\.\d{3})+$)");
  return number.is_in(word) && (!term_or_date.is_in(word) || grouped.is_in(word));
}

std::vector<std::string> cells_in(const std::string& line) {
  static const text::Pattern cell(R"re( *(?:"([^"]*)"|(\d,\d+E\+\d+|[^\t;,|]+)))re");
  std::vector<std::string> cells;
  for (const text::Match& match : cell.find_all(line))
    cells.push_back(plain_number(tidy_words(match.groups[0] + match.groups[1])));
  return cells;
}

/// Puts each address and long number in a cell of its own, without the marks that stood around it.
std::string with_identifiers_apart(const std::string& line) {
  static const text::Pattern word(R"(([^\s<>()\[\]",;:|]+))");
  static const text::Pattern quoted(R"re("(\x01[^\x02]*\x02)")re");
  static const text::Pattern marks_around(
      R"((?i)(?:[ <(\[:-]|\xE2\x80[\x93\x94]|(?:^|[ (])(?:ra|matr(?:i|\xC3\xAD)cula|e-?mail)\b)*)"
      R"(\x01([^\x02]*)\x02(?:[ >)\]:-]|\xE2\x80[\x93\x94])*)");
  std::string marked;
  std::size_t copied = 0;
  for (const text::Match& match : word.find_all(line)) {
    if (!is_identifier(match.groups[0])) continue;
    marked += line.substr(copied, match.offset - copied) + '\x01' + match.groups[0] + '\x02';
    copied = match.offset + match.groups[0].size();
  }
  return marks_around.replace_all(quoted.replace_all(marked + line.substr(copied), R"(\1)"), R"(,\1,)");
}

/// The recipients of an e-mail are many people on one line.
std::vector<std::string> lines_in(const std::string& text) {
  static const text::Pattern recipients(R"(@.*[,;].*@[^\s,;]+[\s,;]*$)");
  static const text::Pattern end_of_one("(" + std::string(address_form) + ">?) *[,;]");
  std::vector<std::string> lines;
  for (const std::string& line : text::split(text::replace_all(text, "\u00A0", " "), '\n')) {
    for (std::string& part :
         text::split(recipients.is_in(line) ? end_of_one.replace_all(line, "\\1\n") : line, '\n')) {
      if (!text::folded(part).empty()) lines.push_back(std::move(part));
    }
    if (lines.size() > 2 * most_listed) break;
  }
  return lines;
}

/// Where all others have a number or an address, what stands above them without one is a title.
std::size_t count_titles(const std::vector<Listed>& all) {
  const auto first = std::ranges::find_if(all, is_identified);
  const auto end = std::find_if_not(first, all.end(), is_identified);
  const auto above = first - all.begin();
  const bool is_block = end - first >= 2 && std::none_of(end, all.end(), is_identified);
  return is_block && above <= end - first ? static_cast<std::size_t>(above) : 0;
}

/// A short number that two people have is a grade or a class's.
void forget_shared_numbers(std::vector<Listed>& people) {
  std::map<std::string, std::string> holders;
  const auto is_short = [](const Listed& one) { return !one.number.empty() && one.number.size() < 5; };
  if (std::ranges::none_of(people, [&](const Listed& one) {
        return is_short(one) && holders.emplace(one.number, one.name).first->second != one.name;
      }))
    return;
  for (Listed& one : people) {
    if (is_short(one)) one.number.clear();
  }
}

}  // namespace

std::string tidy_words(const std::string& words) {
  static const text::Pattern spaces("(?:\\s|\xC2\xA0)+");
  static const text::Pattern unseen("\xE2\x80\x8B|\xEF\xBB\xBF");
  return std::string(text::trim(spaces.replace_all(unseen.replace_all(words, ""), " ")));
}

bool has_letters(const std::string& words) {
  static const text::Pattern letter(R"([A-Za-z\xC3-\xE1\xE3-\xED])");
  return letter.is_in(words);
}

bool is_identifier(const std::string& word) {
  static const text::Pattern address("^" + std::string(address_form) + "$");
  static const text::Pattern five_digits(R"((?:\d\D*){5})");
  return address.is_in(word) || (five_digits.is_in(word) && is_number(word));
}

bool is_identified(const Listed& one) { return !one.email.empty() || is_identifier(one.number); }

bool is_rounded(const std::string& number) {
  static const text::Pattern rounded(R"(^\d(?:[.,]\d+)?[Ee]\+\d\d?$)");
  return rounded.is_in(number);
}

std::string plain_number(const std::string& cell) {
  // Spreadsheets are told in these ways that a number is text, and add a fraction to one that is not.
  static const text::Pattern dressed(R"re(^(?:'(\d+)|="(\d+)"|(\d{4,})[.,]00?)$)re");
  static const text::Pattern grouped(R"(^\d{1,3}(?:(?:[, ]|\xE2\x80\xAF)\d{3})+$)");
  static const text::Pattern other_than_digits(R"(\D)");
  if (grouped.is_in(cell)) return other_than_digits.replace_all(cell, "");
  if (!is_rounded(cell)) return dressed.replace_all(cell, R"(\1\2\3)");
  const std::size_t exponent = cell.find_first_of("Ee");
  const std::string digits = other_than_digits.replace_all(cell.substr(0, exponent), "");
  return digits.size() == std::stoul(cell.substr(exponent + 1)) + 1 ? digits : cell;
}

Listed listed_in_line(const std::string& line) {
  static const text::Pattern numbering(
      R"(^[\s|]*(?:\d{1,3}(?:[.)]?\s+(?:-\s)?|[;,|)])|[-*]\s|\xE2\x80\xA2))");
  static const text::Pattern leading_number(R"(^\s*(\d{4}) )");
  // "Aluno 1001" is more likely a whole name.
  static const text::Pattern trailing_number(R"(^(\s*[^\s\d]+(?: [^\s\d]+)+) (\d{3,4})\s*$)");
  const std::string apart = trailing_number.replace_all(
      leading_number.replace_all(numbering.replace_all(line, ""), R"(\1,)"), R"(\1,\2)");
  const std::vector<std::string> cells = cells_in(with_identifiers_apart(apart));
  Listed one;
  std::vector<std::string> names;
  bool is_name_whole = false;
  for (const std::string& cell : cells) {
    if (is_identifier(cell) && cell.find('@') != std::string::npos) {
      if (one.email.empty()) one.email = cell;
    } else if (is_number(cell) || is_rounded(cell)) {
      if (one.number.empty() || (!is_identifier(one.number) && is_identifier(cell))) one.number = cell;
    } else {
      if (has_letters(cell) && !is_name_whole && (cell == cells.front() || !is_standing(cell)))
        names.push_back(cell);
      continue;
    }
    is_name_whole = !names.empty();
  }
  one.name = names.empty() ? (one.email.empty() ? one.number : one.email)
                           : text::join(names, line.find_first_of("\t;|") == std::string::npos ? ", " : " ");
  return one;
}

void leave_out(ClassList& list, const std::string& line) {
  if (!text::folded(line).empty()) list.left_out.push_back(tidy_words(line));
}

ClassList read_lines(const std::string& text) {
  static const text::Pattern labelled(R"(:(?:\s|$))");
  const std::vector<std::string> lines = lines_in(text);
  // Even "Student" may be meant as a name, if it is all that was typed.
  if (lines.size() == 1 && (is_standing(lines.front()) || !is_line_of_headings(lines.front()))) {
    const Listed one = listed_in_line(lines.front());
    return one.name.empty() ? ClassList{{}, {tidy_words(lines.front())}} : ClassList{{one}, {}};
  }
  // Further down, headings are those of a second page.
  constexpr std::ptrdiff_t most_titles = 12;
  const auto headings = std::ranges::find_if(lines, is_line_of_headings);
  const auto titles_end =
      lines.end() - headings > 1 && headings - lines.begin() <= most_titles ? headings : lines.begin();
  std::vector<Listed> found;
  std::vector<std::size_t> places;
  std::vector<bool> is_kept(lines.size());
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const Listed one = listed_in_line(*line);
    if (line < titles_end || one.name.empty() || is_remark(*line) || is_line_of_headings(*line)) continue;
    const bool is_count = line + 1 == lines.end() && one.name == std::to_string(found.size());
    if (is_count || (!is_identified(one) && labelled.is_in(*line))) continue;
    found.push_back(one);
    places.push_back(static_cast<std::size_t>(line - lines.begin()));
  }
  ClassList list;
  for (std::size_t index = count_titles(found); index < found.size(); ++index) {
    list.people.push_back(found[index]);
    is_kept[places[index]] = true;
  }
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (!is_kept[index]) leave_out(list, lines[index]);
  }
  forget_shared_numbers(list.people);
  return list;
}

}  // namespace gabarito::sheets
