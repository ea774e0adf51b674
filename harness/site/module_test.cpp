// An exercise with calls, from the teacher's form to a student's own calls.
#include <gmock/gmock.h>

#include "harness/site/site_test_support.hpp"

namespace gabarito::site::module_test {
namespace {

using namespace test_support;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(ModuleOnSite, IsSetFromAHeaderAndRunsAStudentsOwnCalls) {
  const std::string folder = checkout("corpus/exercises/stack-adt/");
  const std::string solution = process::read_file(folder + "solution.c", 1 << 20);
  Site site;
  site.claim();
  const Reply drafted =
      site.teacher.post("/exercises", {{"title", "Pilha"}, {"language", "c"}, {"code", solution}},
                        {{"given", "pilha.h", process::read_file(folder + "given/pilha.h", 1 << 20)}});
  ASSERT_EQ(drafted.status, 303) << drafted.body;
  site.wait_for_queue();
  const std::string page = site.teacher.get("/exercises/pilha").body;
  EXPECT_THAT(page, AllOf(HasSubstr("(calls.spec)"), HasSubstr("where tamanho(p) > 0")));
  const std::string shown =
      text::replace_all(all_in(page, R"re(name="shown" value="([^"]*)")re").at(0), "&quot;", "\"");
  ASSERT_EQ(site.teacher
                .post("/exercises/pilha", {{"shown", shown},
                                           {"confirm", "1"},
                                           {"new-path", "start/pilha.c"},
                                           {"new-content", "// Write here\n"}})
                .status,
            303);
  site.wait_for_queue();
  ASSERT_EQ(
      site.teacher.post("/exercises/pilha/publish", {{"edit", site.ask("SELECT max(id) FROM edits")}}).status,
      303);

  const std::string id = site.set({{"exercise", "exercises/pilha"}});
  const std::string work = "/assignments/" + id;
  Client student = site.new_student("Student");
  EXPECT_THAT(student.get(work).body,
              AllOf(HasSubstr("// Write here"), HasSubstr("pilha.c, pilha.h"), HasSubstr("Calls to make"),
                    HasSubstr("Pilha *p = cria_pilha("), Not(HasSubstr("quantos"))));
  site.desk.write("files.zip", student.get(work + "/files").body);
  EXPECT_EQ(site.desk.shell("python3 -m zipfile -e files.zip got && ls got").out, "pilha.c\npilha.h\n");

  const auto run = [&](const std::string& code, const std::string& calls) {
    student.post(work + "/run", {{"code", code}, {"language", "c"}, {"input", calls}});
    site.wait_for_queue();
    return student.get(work).body;
  };
  const std::string calls = "Pilha *s = cria_pilha(2);\nempilha(s, 41);\ndesempilha(s);";
  EXPECT_THAT(run(text::replace_all(solution, "[--p->quantos]", "[--p->quantos] + 1"), calls),
              HasSubstr("desempilha(s);   // 42"));
  EXPECT_THAT(run(text::replace_all(solution, "desempilha", "tira"), calls),
              HasSubstr("Your code has no desempilha"));
  EXPECT_THAT(run(solution, calls + "\nsystem(\"ls\");"),
              AllOf(HasSubstr("On line 4"), HasSubstr("system is not one of")));
  hand_in(student, id, solution, "c");
  site.wait_for_queue();
  EXPECT_EQ(site.ask("SELECT score FROM attempts"), "100");
}

}  // namespace
}  // namespace gabarito::site::module_test
