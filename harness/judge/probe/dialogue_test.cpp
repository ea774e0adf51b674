#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/judge/probe/prompt.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::judge::dialogue_test {
namespace {

using enum Purpose;
using nlohmann::json;
using testing::HasSubstr;
using Choices = std::vector<Choice>;

TEST(Prompt, ReadsAMenuHoweverItIsLaidOut) {
  const Choices by_digit{{"1", load}, {"2", play}, {"0", quit}};
  for (const char* screen :
       {"*** DIAGONAL 6 ***\n1 - Carregar arquivo\n2 - Jogar\n0 - Sair\nEscolha uma opção: ",
        "| [1] Ler fichas |\n| [2] Iniciar    |\n| [0] Encerrar   |\n+----+\n> ",
        "1-Abrir 2-Começar 0-Fechar\n", "1 Load\n2 Play\n0 Quit\n",
        "║ 1 → Inserir ║\n║ 2 → Jogar ║\n║ 0 → Sair ║\n",
        "\x1b[1m1.\x1b[0m Importar\n2. Novo jogo\n0. Sa\xEDr\n",
        "Digite 1 para ler, 2 para jogar ou 0 para sair: ", "Carregar (1), jogar (2) ou sair (0)? ",
        "Torre 1: A V\nPronto.\n1) Arquivo\n2) Contar\n0) Fim\nOpcao: "}) {
    EXPECT_EQ(read_prompt(screen).choices, by_digit) << screen;
  }
  EXPECT_EQ(read_prompt("[C]arregar  [J]ogar  [A]juda  [S]air: ").choices,
            (Choices{{"C", load}, {"J", play}, {"A", avoid}, {"S", quit}}));
  EXPECT_EQ(read_prompt("a) Gerar fichas aleatórias\nb) Ver o resultado\nc) Zzz\n").choices,
            (Choices{{"a", avoid}, {"b", show}, {"c", unknown}}));
}

TEST(Prompt, KnowsWhichAnswerToAQuestionOfYesOrNoEndsTheProgram) {
  EXPECT_EQ(read_prompt("Jogar novamente? (s/n) ").choices, (Choices{{"s", avoid}, {"n", quit}}));
  EXPECT_EQ(read_prompt("Deseja sair [S/N]?").choices, (Choices{{"S", quit}, {"N", unknown}}));
  EXPECT_EQ(read_prompt("Start? y or n").choices, (Choices{{"y", play}, {"n", quit}}));
}

TEST(Prompt, TellsOtherQuestionsApartAndTakesNoLegendForAMenu) {
  using Kind = Prompt::Kind;
  for (const auto& [screen, kind] :
       {std::pair{"Digite o nome do arquivo: ", Kind::file},
        {"Nome do jogador 1: ", Kind::name},
        {"Pressione ENTER para continuar...", Kind::enter},
        {"Senha: ", Kind::unknown},
        {"Bem-vindo!\n", Kind::none},
        {"", Kind::none},
        {"1 - Peão\n2 - Bispo\n3 - Cavalo\nDigite o tabuleiro:\n", Kind::input}}) {
    EXPECT_EQ(read_prompt(screen).kind, kind) << screen;
  }
}

/// A chess counter with `before` and `after` around it.
std::string counter(const std::string& before, const std::string& after,
                    const std::string& squares = "board") {
  return "import sys\n" + before + "\nboard = [v for _ in range(8) for v in input().split()]\n" +
         "for code, name in enumerate('Peão Bispo Cavalo Torre Rainha Rei'.split(), 1):\n" +
         "    print(f'{name}: {" + squares + ".count(str(code))} peça(s)')\n" + after + "\n";
}

class Menus : public testing::Test {
 protected:
  json check(const std::string& source, const process::Command& options = {}) const {
    process::Command call{"check",      "chess",    desk.write("a.py", source),
                          "--cases=10", "--jobs=1", "--reading=conditionals=allowed"};
    call.insert(call.end(), options.begin(), options.end());
    return desk.json(call);
  }
  test_support::Desk desk;
};

const std::string name_and_menu =
    "input('Seu nome: ')\nwhile input('[a] Ajuda\\n[d] Digitar\\n[s] Sair\\n> ') != 'd': pass";
const std::string again = "while input('De novo? (S/N) ') != 'n': pass";

TEST_F(Menus, AreDrivenByNameLetterAndYesOrNoAndTheReportShowsHow) {
  const json result = check(counter(name_and_menu, again));
  EXPECT_EQ(result["verdict"], "accepted") << result;
  EXPECT_THAT(result["dialogue"].get<std::vector<std::string>>(),
              testing::IsSupersetOf({"Fulano", "d", "{input}", "n"}));
  EXPECT_THAT(result["notes"].dump(), HasSubstr("these lines were typed"));
}

TEST_F(Menus, AFaultBehindOneIsNamedAndItsCommandsRepeatIt) {
  const json result = check(counter(name_and_menu, "", "board[:8]"));
  ASSERT_EQ(result["verdict"], "wrong-answer") << result;
  const json& failure = result["failures"][0];
  EXPECT_EQ(failure["mistake"], "only-first-row");
  EXPECT_EQ(desk.shell("PATH=/usr/bin:/bin; " + text::join(failure["commands"], " && ")).out,
            failure["actual"].get<std::string>());
}

TEST_F(Menus, AQuestionThatCannotBeAnsweredIsUncheckedUntilTheCourseSaysWhatToType) {
  const std::string guarded = counter("if input('Senha: ') != 'xeque': sys.exit(1)", "");
  const json result = check(guarded);
  EXPECT_EQ(result["verdict"], "unchecked");
  EXPECT_THAT(result["notes"][0].get<std::string>(), HasSubstr("\"Senha:\""));
  desk.write("course.toml", "[chess]\ndialogue = ['xeque', '{input}']\n");
  EXPECT_EQ(check(guarded, {"--config=course.toml"})["verdict"], "accepted");
  const json plain = check(counter("", ""), {"--config=course.toml"});
  EXPECT_EQ(plain["verdict"], "accepted");
  EXPECT_EQ(plain["dialogue"], nullptr);
}

TEST_F(Menus, AGuessedReplyCanShowAProgramRightButNeverWrong) {
  const std::string odd_menu = "while input('1 - Vai\\n0 - Sair\\n> ') != '1': pass";
  EXPECT_EQ(check(counter(odd_menu, ""))["verdict"], "accepted");
  EXPECT_EQ(check(counter(odd_menu, "", "board[3:50]"))["verdict"], "unchecked");
}

TEST_F(Menus, AProgramThatOnlyAsksForItsInputAndCrashesIsStillACrash) {
  EXPECT_EQ(check(counter("print('Digite o tabuleiro:')", "", "missing"))["verdict"], "crash");
}

}  // namespace
}  // namespace gabarito::judge::dialogue_test
