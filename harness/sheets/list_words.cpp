#include "harness/sheets/list_words.hpp"

#include <utility>

#include "harness/text/folded.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::sheets {
namespace {

/// Folded, with "student" for any word for one, so that "Nº do(a) Aluno(a)" is "numero student".
std::string plain_heading(const std::string& cell) {
  static const text::Pattern ending(R"((?i)\s?\((?:[ao]s?|e?s|\d{1,3})\)|/[ao]s?\b)");
  static const text::Pattern number_sign(R"((?i)\bn\.?(?:\xC2\xBA|\xC2\xB0))");
  static const std::vector<std::pair<text::Pattern, std::string>> rewrites{
      {text::Pattern(R"(\b(?:alun[oa]|estudante|discente|academic[oa]|student)s?\b)"), "student"},
      {text::Pattern(R"(\bstudent(?: student| s)\b)"), "student"},
      {text::Pattern(R"( (?:d[aeo]s?|of the|of) )"), " "},
      {text::Pattern(R"(\b(?:n|no|nr|nro|num|number)\b)"), "numero"}};
  std::string words = text::folded(number_sign.replace_all(ending.replace_all(cell, ""), "numero "));
  for (const auto& [pattern, rewrite] : rewrites) words = pattern.replace_all(words, rewrite);
  return words;
}

const std::vector<std::pair<Heading, std::string>> heading_forms{
    {Heading::social_name, "nome social|preferred name"},
    {Heading::full_name, "nome completo|full name|nome (?:e )?sobrenome|first name (?:last name|surname)"},
    {Heading::name, "nomes?|nome civil|names?|primeiro nome|first name|given name"},
    {Heading::student, "student"},
    {Heading::surname, "sobrenome|ultimo nome|last name|surname|family name"},
    {Heading::number,
     "(?:numero |codigo |cod )?(?:matricula|matr|mat|r ?a|rga|rm|dre|grr|tia|cartao|prontuario)|"
     "n?usp|(?:numero|codigo) (?:usp|identificacao)|id numero|sis user id|registro student|"
     "(?:numero|codigo|cod|id) student|student (?:id|numero)"},
    {Heading::doubtful_number, "codigo|cod|numero|registro|id"},
    {Heading::email, "(?:endereco )?e ?mail(?: address| institucional| student)?|endereco eletronico"},
    {Heading::username, "(?:identificacao |nome )?usuario|user ?name|login|sis login id"},
    {Heading::role, "papel|papeis|perfil|funcao|roles?"}};

}  // namespace

std::optional<Heading> heading_of(const std::string& cell) {
  static const std::vector<text::Pattern> patterns = [] {
    std::vector<text::Pattern> all;
    all.reserve(heading_forms.size());
    for (const auto& [heading, forms] : heading_forms)
      all.emplace_back(heading == Heading::doubtful_number ? "^(?:" + forms + ")$"
                                                           : "^(?:student )?(?:" + forms + ")(?: student)?$");
    return all;
  }();
  const std::string words = plain_heading(cell);
  for (std::size_t index = 0; index < patterns.size(); ++index) {
    if (patterns[index].is_in(words)) return heading_forms[index].first;
  }
  return std::nullopt;
}

bool is_line_of_headings(const std::string& line) {
  static const text::Pattern headings = [] {
    std::string any = "assinatura|situacao|curso|turma|notas?|faltas|ord|seq";
    for (const auto& [heading, forms] : heading_forms) any += "|" + forms;
    return text::Pattern("^(?:(?:" + any + ") )+$");
  }();
  static const text::Pattern telling(R"(\b(?:nomes?|names?|student|matricula|e ?mail)\b)");
  const std::string words = plain_heading(line);
  return telling.is_in(words) && headings.is_in(words + " ");
}

bool is_standing(const std::string& cell) {
  static const text::Pattern standing("^(?:student|(?:matriculad|ativ)[oa]|cursando|regular|active)$");
  return standing.is_in(plain_heading(cell));
}

bool is_remark(const std::string& words) {
  static const text::Pattern start(
      "^(?:(?:sub)?total|quantidade|qtde?|media|average|points possible|"
      "prof(?:a|essor(?:a|es)?)?|docentes?|(?:non editing )?teachers?|instructor|"
      "turma|disciplina|componente curricular|curso|course|class|semestre|periodo|"
      "universidade|university|instituto|faculdade|departamento|lista|relacao|diario|"
      R"((?:emitid|gerad|impress)[oa]|assinatura|(?:codigo|horario|data|sala) .*\d.*|(?:pagina|page) \d+|)"
      R"((?:\d{1,4} )?student (?:matriculad[oa]s|inscrit[oa]s|turma|disciplina)|\d{1,4} student$|)"
      R"(numero student \d{1,4}$)(?: |$))");
  return start.is_in(plain_heading(words));
}

}  // namespace gabarito::sheets
