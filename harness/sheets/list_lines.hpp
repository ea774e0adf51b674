// A class list without columns, as it is typed or pasted.
#pragma once

#include "harness/sheets/class_list.hpp"

namespace gabarito::sheets {

/// With one space between words, and none at the ends.
std::string tidy_words(const std::string& words);

bool has_letters(const std::string& words);

/// Whether it is an address, or a number too long to be a count, a year or a part of a name.
bool is_identifier(const std::string& word);

bool is_identified(const Listed& one);

/// Whether it is written as 2,026E+11.
bool is_rounded(const std::string& number);

/// Without what a spreadsheet adds to a whole number. Any other cell, and a number that has lost digits,
/// stays as it is.
std::string plain_number(const std::string& cell);

/// "Silva, Ana" is one name. Words that come after a name and a number, such as a course's, are not.
Listed listed_in_line(const std::string& line);

/// Adds it to the lines that were left out, unless it is only marks, as a rule under a table is.
void leave_out(ClassList& list, const std::string& line);

/// Of a text with far more lines than `most_listed`, it reads only the start.
ClassList read_lines(const std::string& text);

}  // namespace gabarito::sheets
