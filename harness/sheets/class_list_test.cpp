#include "harness/sheets/class_list.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "harness/data/message.hpp"
#include "harness/sheets/zip_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::sheets::class_list_test {
namespace {

using List = std::vector<Listed>;
using test_support::zipped;
using testing::ElementsAre;

List people_in(const std::string& name, std::string_view bytes) {
  return read_class_list(name, bytes).people;
}

const List two{{"Aluna Um", "2026001"}, {"João Dois", "2026002"}};

TEST(ClassList, IsReadAlikeHoweverItWasTypedOrSaved) {
  for (const char* text :
       {"Aluna Um\t2026001\nJoão Dois\t2026002",
        "Aluna Um\t2026001\tEstudante\nJoão\tDois\t2026002\tEstudante",
        "Aluno;RA\nAluna Um;2026001\nJoão Dois;2026002\nTotal;2",
        "-----\nAluna Um;2026001\nJoão Dois;2026002\n-----",
        "\r\n 2026001; Aluna  Um \r\n\r\n2026002;João Dois\r\n",
        "1. Aluna Um, 2026001\r2. João Dois, 2026002\r", "1\t2026001\tAluna Um\n2\t2026002\t\"João Dois\"\n",
        "\xEF\xBB\xBFMatrícula;Nome\n2026001;Aluna Um\n2026002;João Dois\n",
        "Turma A\n\nNome;Sobrenome;Matr\355cula\nAluna;Um;2026001\nJo\xE3o;Dois;2026002\n"})
    EXPECT_EQ(people_in("list", text), two) << text;
  const char* worksheet = R"(Identificador,"Nome completo","Número de identificação",Status,Nota
Participante7,"Aluna Um",2026001,,
Participante9,"João Dois",2026002,,
)";
  EXPECT_EQ(people_in("list", worksheet), two);
  EXPECT_EQ(people_in("list", "Um, Outra\nAluno 2\nAluno Três\tx@example.edu"),
            (List{{"Um, Outra"}, {"Aluno 2"}, {"Aluno Três", "", "x@example.edu"}}));
}

TEST(ClassList, HeadingsAreKnownInTheirUsualForms) {
  for (const std::string heading :
       {"Aluno(a)", "Alunos", "ALUNOS(AS)", "Aluno/a", "Aluno/Aluna", "Nome do(a) Aluno(a)", "Nome da aluna",
        "Nome completo do(a) estudante", "Discente", "Acadêmico (a)", "Nome:", "Student's name"}) {
    for (const std::string number :
         {"Matrícula", "Nº de matrícula", "R.A.", "N° USP", "Código", "Student ID"})
      EXPECT_EQ(people_in("list", fmt::format("{};{}\n2026001;Aluna Um\n2026002;João Dois", number, heading)),
                two)
          << number << ";" << heading;
    const ClassList alone = read_class_list("list", "Algoritmos I\n" + heading + "\nUm, Outra\nJoão Dois");
    EXPECT_EQ(alone.people, (List{{"Um, Outra"}, {"João Dois"}})) << heading;
    EXPECT_THAT(alone.left_out, ElementsAre("Algoritmos I", heading));
  }
}

TEST(ClassList, WhatIsAboveAndBelowIsLeftOutAndTold) {
  for (const std::string table :
       {"Nº;Matrícula;Aluno(a)\n1;2026001;Aluna Um\n2;2026002;João Dois\n",
        "Nome,RA\nAluna Um,2026001\nNome,RA\nJoão Dois,2026002\n",
        "Matrícula Nome\n2026001 Aluna Um\n2026002 João Dois\n", "Aluna Um 2026001\nJoão Dois 2026002\n"}) {
    for (const std::string above :
         {"Pessoa Que Ensina", "Professor(a): Pessoa Que Ensina", "Profa. Pessoa",
          "MAC0110 - Introdução à Computação - 2026.1", "Alunos", "Alunos da turma A"}) {
      for (const std::string below :
           {"Total de alunos: 2", "2 alunos", "Número de alunos 2", "Emitido em 01/03/2026, 10:00, p. 1"}) {
        const ClassList list = read_class_list("list", fmt::format("{}\n{}{}", above, table, below));
        EXPECT_EQ(list.people, two) << above << "\n" << table << below;
        EXPECT_THAT(list.left_out, testing::Contains(above));
        EXPECT_THAT(list.left_out.back(), testing::StartsWith(below.substr(0, 8)));
      }
    }
  }
}

TEST(ClassList, ATotalOrATeacherIsLeftOutEvenWithANumber) {
  for (const char* text :
       {"Nome,RA\nAluna Um,2026001\nJoão Dois,2026002\nTotal,4052003",
        "RA;Nome\n2026001;Aluna Um\n2026002;João Dois\n2;alunos",
        "Pessoa Que Ensina p@example.edu\nAlunos (2)\nAluna Um 2026001\nJoão Dois 2026002\n2",
        "Nome,RA,Papéis\nPessoa,77777,Professor\nAluna Um,2026001,Estudante\nJoão Dois,2026002,"})
    EXPECT_EQ(people_in("list", text), two) << text;
  EXPECT_EQ(people_in("list", "Nome do(a) Aluno(a)"), List{});
  EXPECT_EQ(people_in("list", "Matrícula,Situação\n2026001,Matriculado"), (List{{"2026001", "2026001"}}));
}

TEST(ClassList, ANumberIsReadAsASpreadsheetShowsItUnlessItHasLostDigits) {
  for (const std::string headings : {"", "Nome;RA\n"}) {
    for (const char* number :
         {"2.026001E+06", "2,026001E+06", "2 026 001", "\"2,026,001\"", "2026001.0", "'2026001"})
      EXPECT_EQ(people_in("list", headings + "Aluna Um;" + number + "\nJoão Dois;2026002"), two)
          << headings << number;
    EXPECT_THROW(people_in("list", headings + "Aluna Um;2,026E+11\nJoão Dois;2,026E+11"), Error);
  }
}

TEST(ClassList, IsFoundBehindACoverAndTheOtherSheetsAreNamed) {
  const auto sheet = [](const std::string& name, const std::vector<std::string>& lines) {
    std::string table = "<table name='" + name + "'>";
    for (const std::string& line : lines)
      table += "<table-row><table-cell><p>" + line + "</p></table-cell></table-row>";
    return table + "</table>";
  };
  const ClassList list = read_class_list(
      "a.ods",
      zipped({{"content.xml", "<d>" + sheet("Capa", {"Algoritmos"}) + sheet("A", {"Nome", "Aluna Um"}) +
                                  sheet("B", {"Nome", "João Dois"}) + sheet("C", {""}) + "</d>"}}));
  EXPECT_EQ(list.people, List{{"Aluna Um"}});
  EXPECT_THAT(list.left_out, ElementsAre("Nome", "[Capa]", "[B]"));
}

TEST(ClassList, ASpaceIsEnoughBesideANumberOrAnAddress) {
  for (const char* text :
       {"2026001 Aluna Um\n2026002 - João Dois", "Aluna Um (2026001)\nJoão Dois – RA: 2026002",
        "1 2026001 Aluna Um\n02 - João Dois 2026002 MATRICULADO",
        "Nome\tRA\nAluna Um 2026001\nJoão Dois 2026002",
        "| Aluna Um | 2026001 |\n|--|--|\n| João Dois | 2026002 |"})
    EXPECT_EQ(people_in("list", text), two) << text;
  const List addressed{{"Aluna Um", "", "um@example.edu"}, {"João Dois", "", "j.2@example.edu"}};
  for (const char* text : {"Aluna Um um@example.edu\nj.2@example.edu João Dois",
                           "\"Aluna Um\" <um@example.edu>, João Dois <j.2@example.edu>"})
    EXPECT_EQ(people_in("list", text), addressed) << text;
  EXPECT_EQ(people_in("list", "Aluna Um 1001\n1002 João Dois"),
            (List{{"Aluna Um", "1001"}, {"João Dois", "1002"}}));
  EXPECT_EQ(people_in("list", "Aluna Sára 2026001"), (List{{"Aluna Sára", "2026001"}}));
  EXPECT_EQ(people_in("list", "GRR20260001 Aluna Um um@example.edu"),
            (List{{"Aluna Um", "GRR20260001", "um@example.edu"}}));
}

TEST(ClassList, NobodyIsTakenForATitleForLackOfANumber) {
  for (const char* text :
       {"Aluno A\nAluno E\nStudent 0003", "Page, Um\nPrudente Dois\nTotalina Três",
        "Aluna Um 2026001\nJoão Dois\nAluno Três 2026003", "Aluna Um 2026001\nJoão Dois 2026002\nAluno Três",
        "Aluna Um;Estudante\nJoão Dois;Estudante\nAluno Três;Estudante",
        "Nome;RA\nAluna Um;\nJoão Dois;2026002\nAluno Três"})
    EXPECT_EQ(people_in("list", text).size(), 3U) << text;
  EXPECT_EQ(people_in("list", "Student"), List{{"Student"}});
}

TEST(ClassList, OnlyAPersonsOwnNumberIsTakenForTheirs) {
  const List unnumbered{{"Aluna Um"}, {"João Dois"}};
  for (const char* text : {"1\tAluna Um\n2\tJoão Dois", "Nº;Nome\n1;Aluna Um\n2;João Dois",
                           "Código;Nome\n45052;Aluna Um\n45052;João Dois", "Nome;RA\nAluna Um;-\nJoão Dois;-",
                           "Aluna Um\t2026/1\nJoão Dois\t01/03/2026", "Aluna Um;10\nJoão Dois;10"})
    EXPECT_EQ(people_in("list", text), unnumbered) << text;
  EXPECT_EQ(people_in("list",
                      "Usuário,Nome civil,Nome social,E-mail,Matrícula\n"
                      "um,Outro Nome,Aluna Um,um@example.edu,2026001\ndois,João Dois,,,2026002"),
            (List{{"Aluna Um", "2026001", "um@example.edu", "um"}, {"João Dois", "2026002", "", "dois"}}));
}

TEST(ClassList, AWorkbookMayHavePrefixesAndWriteWholeNumbersAsReals) {
  const auto workbook = [](const std::string& sheet) {
    return zipped(
        {{"xl/workbook.xml",
          R"(<x:workbook><x:sheets><x:sheet state="hidden" d:id="b"/><x:sheet d:id="a"/></x:sheets></x:workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<Relationships><Relationship Id="a" Target="/xl/a.xml"/></Relationships>)"},
         {"xl/sharedStrings.xml", "<x:sst><x:si><x:t>Aluna Um</x:t></x:si></x:sst>"},
         {"xl/a.xml", sheet}});
  };
  const std::string sheet = R"(<x:worksheet><x:sheetData>
      <x:row><x:c t="s"><x:v>0</x:v></x:c><x:c><x:v>2.0260012E7</x:v></x:c></x:row>
      <x:row><x:c t="str"><x:v>João Dois</x:v></x:c><x:c t="n"><x:v>2026002.0</x:v></x:c></x:row>
      </x:sheetData></x:worksheet>)";
  EXPECT_EQ(people_in("a.xlsx", workbook(sheet)), (List{{"Aluna Um", "20260012"}, {"João Dois", "2026002"}}));
  EXPECT_THROW(people_in("a.xlsx", workbook(sheet.substr(0, sheet.rfind("<x:row>")))), Error);
  EXPECT_EQ(people_in("a.ods", zipped({{"content.xml", R"(<t:table><t:table-row>
      <t:table-cell><x:p><x:span>Aluna</x:span> <x:span>Um</x:span></x:p></t:table-cell>
      <t:table-cell o:value-type="float" o:value="202600000001"><x:p>2,03E+11</x:p></t:table-cell>
      </t:table-row></t:table>)"}})),
            (List{{"Aluna Um", "202600000001"}}));
  for (const char* other : {"%PDF-1.4\n", "\n<html><table><tr><td>Aluna Um"})
    EXPECT_THROW(people_in("a.xls", other), Error);
}

TEST(ClassList, IsReadFromExcelAndLibreOffice) {
  const std::string excel = zipped(
      {{"xl/workbook.xml", R"(<workbook><sheets><sheet r:id="b"/><sheet r:id="a"/></sheets></workbook>)"},
       {"xl/_rels/workbook.xml.rels",
        R"(<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/><Relationship Id="b" Target="worksheets/sheet2.xml"/></Relationships>)"},
       {"xl/sharedStrings.xml",
        "<sst><si><t>Nome</t></si><si><t>RA</t></si><si><r><t>Aluna</t></r><r><t> "
        "</t></r><r><t>Um</t></r></si></sst>"},
       {"xl/worksheets/sheet1.xml", "<worksheet/>"},
       {"xl/worksheets/sheet2.xml",
        R"(<worksheet><sheetData><row><c r="A1" t="s"><v>0</v></c><c r="C1" t="s"><v>1</v></c></row>
           <row><c r="A2" t="s"><v>2</v></c><c r="C2"><v>2026001</v></c></row>
           <row><c r="A3" t="inlineStr"><is><t>João Dois</t></is></c><c r="C3"><v>2026002</v></c></row></sheetData></worksheet>)"}});
  EXPECT_EQ(people_in("a.xlsx", excel), two);
  const std::string row = R"(<table:table-row><table:table-cell><text:p>NAME</text:p></table:table-cell>
      <table:table-cell table:number-columns-repeated="2"/><table:table-cell><text:p>ID</text:p></table:table-cell>
      <table:table-cell table:number-columns-repeated="16000"/></table:table-row>)";
  const auto filled = [&](const char* name, const char* id) {
    return text::replace_all(text::replace_all(row, "NAME", name), "ID", id);
  };
  EXPECT_EQ(people_in("a.ods",
                      zipped({{"content.xml", "<d><table:table>" + filled("Aluna<text:s/>Um", "2026001") +
                                                  filled("João Dois", "2026002") + "</table:table></d>"}})),
            two);
  EXPECT_THROW(people_in("a.docx", zipped({{"word/document.xml", "<d/>"}})), Error);
  EXPECT_THROW(people_in("a.xls", std::string("\xD0\xCF\x11\xE0\0\0", 6)), Error);
  EXPECT_THROW(people_in("a.csv", "Nome,RA\n,2026001\n"), Error);
}

}  // namespace
}  // namespace gabarito::sheets::class_list_test
