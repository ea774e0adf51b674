// What the words of a class list mean, in Portuguese and in English.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace gabarito::sheets {

/// What a column holds. Of several that give a name, the first here is used.
enum class Heading : std::uint8_t {
  /// The name that a person chose to go by. It is empty for most.
  social_name,
  full_name,
  /// A first name, if the surname has a column too.
  name,
  /// Such as "Aluno(a)", which may also fill a column of roles.
  student,
  surname,
  number,
  /// Such as "Código", which may also be a course's or count the lines.
  doubtful_number,
  email,
  username,
  role,
};

std::optional<Heading> heading_of(const std::string& cell);

/// Whether it is nothing but headings, and could not be a name, as "Matrícula Nome".
bool is_line_of_headings(const std::string& line);

/// Such as "Estudante" or "MATRICULADO", which stand beside a name and are no part of it.
bool is_standing(const std::string& cell);

/// Whether it starts as a title, a teacher's name, a total or the foot of a page does.
bool is_remark(const std::string& words);

}  // namespace gabarito::sheets
