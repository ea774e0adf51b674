#include "harness/sheets/class_list.hpp"

#include <gmock/gmock.h>

#include "harness/data/message.hpp"
#include "harness/sheets/zip_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::sheets::class_list_test {
namespace {

using List = std::vector<Listed>;
using test_support::zipped;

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
