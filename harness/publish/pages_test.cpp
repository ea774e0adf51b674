// The pages in a real browser. Starting one is slow, so each page has one test.
#include <gmock/gmock.h>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/publish/browser_test_support.hpp"
#include "harness/publish/copies_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish::pages_test {
namespace {

using nlohmann::json;
using test_support::Browser;
using test_support::judged;
using Names = std::vector<std::string>;

const std::string markup = R"(</script>"'><img src=x onerror="window.ran=1">{{total}}&amp;)";

void expect_seen(const json& seen, const json& expected) { EXPECT_EQ(seen.dump(1), expected.dump(1)); }

gradebook::Entry hostile_entry() {
  gradebook::Entry entry = judged(markup, 9);
  Failure& failure = entry.result.failures.front();
  failure.mistake.clear();
  failure.errors = failure.example->actual = failure.example->input = markup + "\xFF\x1b";
  failure.account = {{"account.via", {{"function", markup}}}};
  return entry;
}

/// On the largest board, a black man steps, captures, and is refused a step back.
Example three_moves() {
  const Exercise& checkers = test_support::built_in("checkers");
  std::string text = "12\n";
  for (int row = 0; row < 12; ++row) {
    for (int column = 0; column < 12; ++column)
      text += row == 2 && column == 1   ? 'p'
              : row == 4 && column == 3 ? 'b'
              : (row + column) % 2 == 1 ? 'o'
                                        : ' ';
    text += '\n';
  }
  text += "2 1 3 2\n3 2 5 4\n5 4 4 5\n0 0 0 0\n";
  const InputPtr input = checkers.inputs->decode(text, checkers.catalogue.default_readings());
  if (!input) throw std::logic_error("not a legal game");
  return {.input = text,
          .expected = "PRETAS 1\n",
          .actual = std::string(150, 'x'),
          .explanation = checkers.draw(*input),
          .steps = checkers.replay(*input),
          .deciding_turn = 2};
}

void expect_no_sideways_scroll(Browser& browser) {
  browser.resize(360);
  expect_seen(browser.ask(R"js(
    const folded = all("details:not([open])");
    for (const details of folded) details.open = true;
    const scrolls = (part) => part === document.documentElement || /auto|scroll/.test(getComputedStyle(part).overflowX);
    const wide = all("*").filter((part) => scrolls(part) && part.scrollWidth > part.clientWidth);
    for (const details of folded) details.open = false;
    return [innerWidth, ...wide.map((part) => part.tagName + "." + part.className)];)js"),
              json::array({360}));
  browser.resize(1280);
}

void expect_unfolds_for_printing(Browser& browser) {
  const int folded = browser.ask(R"js(
    addEventListener("beforeprint", () => (window.foldedOnPaper = all("details:not([open])").length));
    return all("details:not([open])").length;)js");
  EXPECT_GT(folded, 0);
  browser.print();
  expect_seen(browser.ask(R"js(return [window.foldedOnPaper, all("details:not([open])").length];)js"),
              {0, folded});
}

const std::string table_tools = R"js(
  const names = () => texts("#class tbody th");
  const sort = (label) => (all("#class thead button").find((button) => button.textContent === label).click(), names());
  const click = (css) => (one(css).click(), names());
  const set = (id, value) => {
    one(id).value = value;
    one(id).dispatchEvent(new Event("input", {bubbles: true}));
    return names();
  };)js";

void expect_sorts_and_keeps_text(Browser& browser) {
  expect_seen(browser.ask(table_tools + R"js(return {
      up: sort("Grade"), down: sort("Grade"), sorted: texts("[aria-sort=descending]"),
      byRule: sort("C6"), byName: sort("Student"), groups: texts(".group summary b"),
      bars: texts(".histogram b").join(""), figures: texts(".figures dd"),
      link: decodeURIComponent(one("#attention a").getAttribute("href")),
      foreign: all("img, [src], link").length + (window.ran ?? 0),
      unlabelled: all("input, select").filter((control) => !control.labels.length && !control.ariaLabel).length,
      overflows: document.documentElement.scrollWidth > innerWidth, steppers: seen(".stepper").length,
    };)js"),
              {{"up", Names{"Aluno Ação", markup, "Aluno 2", "D'Ávila", "Aluno 10"}},
               {"down", Names{"Aluno 10", "Aluno 2", "D'Ávila", markup, "Aluno Ação"}},
               {"sorted", Names{"Grade"}},
               {"byRule", Names{markup, "Aluno 2", "D'Ávila", "Aluno Ação", "Aluno 10"}},
               {"byName", Names{markup, "Aluno 2", "Aluno 10", "Aluno Ação", "D'Ávila"}},
               {"groups", Names{"2 students", "1 student", "1 student", "1 student"}},
               {"bars", "10000000201"},
               {"figures", Names{"5", "1", "69.8", "85", "1"}},
               {"link", "feedback/Aluno Ação.html"},
               {"foreign", 0},
               {"unlabelled", 0},
               {"overflows", false},
               {"steppers", 1}});
}

void expect_filters(Browser& browser) {
  expect_seen(browser.ask(table_tools + R"js(return {
      search: set("#search", "ACAO alu"), bare: set("#search", "davila"), curly: set("#search", "d’av"),
      c1: set("#search", "c1"), c11: set("#search", "C11"), silent: texts("#nothing"),
      nobody: set("#search", "C12"), said: texts("[role=status] #nothing"), cleared: click("#clear").length,
      ruleList: set("#rule", "C1"), ruleBar: click(".broken [value=C11]"), band: click(".histogram [value='8']"),
      again: click(".histogram [value='8']").length, verdict: click(".verdicts [value=accepted]"),
      group: click(".group [data-filter=group]"), shown: texts("#shown"),
      counts: all(".broken li > *").slice(0, 2).map((rule) => rule.children[2].textContent),
    };)js"),
              {{"search", Names{"Aluno Ação"}},
               {"bare", Names{"D'Ávila"}},
               {"curly", Names{"D'Ávila"}},
               {"c1", Names{"Aluno 2"}},
               {"c11", Names{"D'Ávila"}},
               {"silent", Names{}},
               {"nobody", Names{}},
               {"said", Names{"No student matches these filters."}},
               {"cleared", 5},
               {"ruleList", Names{"Aluno 2"}},
               {"ruleBar", Names{"D'Ávila"}},
               {"band", Names{"Aluno 2", "D'Ávila"}},
               {"again", 5},
               {"verdict", Names{"Aluno 10"}},
               {"group", Names{"Aluno 2", "D'Ávila"}},
               {"shown", Names{"2"}},
               {"counts", Names{"1 / 4", "tested for nobody"}}});
}

void expect_back_keeps_the_view(Browser& browser) {
  expect_seen(
      browser.ask(table_tools + R"js(window.visited = true; set("#search", "a"); return sort("Student");)js"),
      Names{"D'Ávila", "Aluno 2"});
  browser.leave_by("document.querySelector('#class tbody tr:not([hidden]) a').click()");
  expect_seen(browser.ask(R"js(return texts("h1");)js"), Names{"D'Ávila"});
  browser.leave_by("history.back()");
  expect_seen(browser.ask(table_tools + R"js(
      return [window.visited ?? "loaded anew", one("#search").value, ...texts("[aria-sort=descending]"), ...names()];)js"),
              Names{"loaded anew", "a", "Student", "D'Ávila", "Aluno 2"});
  browser.ask(R"js(one("#clear").click();)js");
}

TEST(PublishedPages, TheReportSortsFiltersPrintsAndKeepsNamesAsText) {
  if (!process::find_program("chromium")) GABARITO_SKIP("the report in a browser: chromium is not installed");
  const test_support::Publisher desk(test_support::built_in("checkers"));
  std::vector entries{hostile_entry(), judged("Aluno 10", 100), judged("Aluno 2", 85),
                      judged("Aluno Ação", {}), judged("D'Ávila", 85)};
  for (const auto& [index, rule] : {std::pair{2U, "C1"}, {4U, "C11"}}) {
    Result& result = entries[index].result;
    result.failures.front().example = three_moves();
    result.failures.push_back({.rule = rule, .example = Example{"8\n"}});
    result.rules.insert(result.rules.begin(), {rule, RuleStatus::failed});
  }
  desk.run(entries);
  Browser browser;
  browser.open(desk.path("out/report.html"));
  expect_sorts_and_keeps_text(browser);
  expect_filters(browser);
  expect_back_keeps_the_view(browser);
  expect_no_sideways_scroll(browser);
  expect_unfolds_for_printing(browser);

  browser.forbid_scripts();
  browser.open(desk.path("out/feedback/Aluno 2.html"));
  browser.open(desk.path("out/report.html"));
  expect_seen(
      browser.ask(
          R"js(return ["#class tbody tr", ".filters", ".stepper", ".board"].map((css) => seen(css).length);)js"),
      {5, 0, 0, 1});
  if (!process::find_program("pdftotext"))
    GABARITO_SKIP("the report on paper: poppler-utils is not installed");
  for (int number = 100; number < 180; ++number)
    entries.push_back(judged("Row" + std::to_string(number), 100));
  desk.run(entries);
  browser.open(desk.path("out/report.html"));
  const std::string paper =
      process::capture({*process::find_program("pdftotext"), desk.write("report.pdf", browser.print()), "-"})
          .out;
  EXPECT_THAT(paper, testing::HasSubstr("As shown to D'Ávila")) << "a folded group is missing";
  int sheets_of_rows = 0;
  for (const std::string& sheet : text::split(paper, '\f')) {
    if (sheet.find("Row11") == std::string::npos && sheet.find("Row17") == std::string::npos) continue;
    ++sheets_of_rows;
    EXPECT_THAT(sheet, testing::HasSubstr("Findings"));
  }
  EXPECT_GT(sheets_of_rows, 1);
}

void expect_draws_and_keeps_text(Browser& browser) {
  expect_seen(browser.ask(R"js(
      const colour = (element) => getComputedStyle(element).backgroundColor;
      const [light, underPiece, dark] = all("#failures-1 .chequered td:not(.corner)").map(colour);
      return {
        language: document.documentElement.lang, pieceOnDark: underPiece === dark && dark !== light,
        colours: new Set(all("#failures-1 .board:not(.chequered) .piece").map(colour)).size >= 4,
        diagonal: all("#failures-1 .marked").length, errors: one(".card > pre samp").textContent,
        input: atob(one("a[download]").href.split(",")[1]), foreign: all("img, [src], link").length + (window.ran ?? 0),
      };)js"),
              {{"language", "pt"},
               {"pieceOnDark", true},
               {"colours", true},
               {"diagonal", 6},
               {"errors", markup + "ÿ\\x1b"},
               {"input", markup + "ÿ\x1b"},
               {"foreign", 0}});
}

void expect_steps_by_keyboard(Browser& browser) {
  const auto after = [&](const std::string& key) {
    if (!key.empty()) browser.press(key);
    return browser.ask(R"js(
        const place = (cell) => `${cell.parentElement.rowIndex - 1},${cell.cellIndex - 1}`;
        const pieces = seen("#failures-2 .stepper .piece:not(.gone)").map((piece) => piece.textContent + place(piece.parentElement));
        return [...texts("#failures-2 [role=status] b"), ...pieces, ...texts("#failures-2 .told mark")].join("; ");)js");
  };
  const std::string deciding = "Passo 2 de 3; p5,4; É neste passo que o erro aparece.";
  EXPECT_EQ(after(""), deciding);
  EXPECT_THAT(browser.ask(R"js(return one("#failures-2 .told").textContent;)js").get<std::string>(),
              testing::AllOf(testing::HasSubstr("3 2 5 4"), testing::HasSubstr("pretas 1, brancas 0")));
  browser.ask(R"js(one("#failures-2 input").focus();)js");
  EXPECT_EQ(after("ArrowLeft"), "Passo 1 de 3; p3,2; b4,3");
  EXPECT_EQ(after("Home"), "Passo 0 de 3; p2,1; b4,3");
  EXPECT_EQ(after("ArrowLeft"), "Passo 0 de 3; p2,1; b4,3");
  EXPECT_EQ(after("End"), "Passo 3 de 3; p5,4");
  browser.ask(R"js(one("#failures-2 [data-go=deciding]").focus();)js");
  EXPECT_EQ(after("Enter"), deciding);
  expect_seen(browser.ask(R"js(return all("#failures-2 .stepper td:not(.corner)").filter((cell) =>
      cell.matches(".dark") !== ((cell.parentElement.rowIndex + cell.cellIndex) % 2 === 1)).length;)js"),
              0);
  // Without a deciding turn, a game opens at its end.
  expect_seen(
      browser.ask(
          R"js(return [seen("#failures-3 .stepper .piece").length, seen("#failures-3 [data-go=deciding]").length,
                                       one("#failures-3 input").value === one("#failures-3 input").max];)js"),
      {36, 0, true});
}

void expect_steps_through_a_run(Browser& browser) {
  const auto after = [&](const std::string& key) {
    if (!key.empty()) browser.press(key);
    return browser.ask(
        R"js(return [one(".run [aria-current] th"), one(".walk samp")].map((part) => part.textContent).join("; ");)js");
  };
  browser.ask(R"js(one(".run").open = true; one(".walk input").focus();)js");
  EXPECT_EQ(after(""), "1; a = 1");
  EXPECT_EQ(after("ArrowRight"), "7; k = " + markup);
  EXPECT_EQ(after("End"), "2; a = 1, b = 2");
  expect_seen(browser.ask(R"js(return [texts(".trace > table tbody code"), window.ran ?? 0];)js"),
              {Names{markup}, 0});
}

void expect_links_to_the_source(Browser& browser) {
  expect_seen(browser.ask(R"js(
      const target = (link) => one(link.getAttribute("href")), spot = target(one("#failures-2 .spots a"));
      return [...texts(".spots a"), spot.firstChild.dataset.line, ...texts(".source mark"),
              target(spot.querySelector("a")).id, ...all(".source summary").map((name) => name.textContent),
              String(all(".source code").length), String(all(".source p").length)];)js"),
              Names{"<i>.c, linha 3", "3", "ação " + markup, "failures-2", "<i>.c", "huge.h", "4", "1"});
}

TEST(PublishedPages, FeedbackStepsThroughGamesMarksTheSourceAndKeepsOutputAsText) {
  if (!process::find_program("chromium")) GABARITO_SKIP("feedback in a browser: chromium is not installed");
  const test_support::Publisher desk(test_support::built_in("checkers"));
  gradebook::Entry entry = hostile_entry();
  entry.student = "Aluno";
  std::vector<Failure>& failures = entry.result.failures;
  Explanation& story = failures.front().example->explanation;
  story = {
      {{"checkers.story.board"},
       "",
       Grid{{"0", "1"}, {"0", "1"}, {{{" ", "light"}, {"p", "black"}}, {{"·", "dark"}, {" ", "light"}}}}}};
  const Exercise& towers = test_support::built_in("diagonal6");
  const InputPtr deal = towers.generate(1, 0, towers.catalogue.default_readings())->input;
  for (const Block& block : towers.draw(*deal)) story.push_back(block);
  failures.push_back({.rule = "C7", .example = three_moves(), .file = "<i>.c", .line = 3});
  failures.push_back(
      {.rule = "C8",
       .example = Example{.input = "", .explanation = towers.draw(*deal), .steps = towers.replay(*deal)},
       .file = "<i>.c",
       .line = 5});
  failures.front().trace = {{{"trace.no-step"}},
                            {{.line = 1, .code = "a = 1", .changes = {{"a", "1"}}},
                             {.line = 7, .code = "f(k)", .changes = {{"k", markup}}, .call = 1},
                             {.line = 2, .code = markup, .changes = {{"b", "2"}}, .decides = true}},
                            2};
  entry.result.sources = {{"<i>.c", "int a;\r\n\r\na\xE7\xE3o " + markup + "\r\n" + std::string(300, 'y')},
                          {"huge.h", ""}};
  desk.run({entry}, {}, {}, "pt");
  Browser browser;
  browser.open(desk.path("out/feedback/Aluno.html"));
  expect_draws_and_keeps_text(browser);
  expect_steps_by_keyboard(browser);
  expect_steps_through_a_run(browser);
  expect_links_to_the_source(browser);
  expect_no_sideways_scroll(browser);
  expect_unfolds_for_printing(browser);

  browser.forbid_scripts();
  browser.open(desk.path("out/feedback/Aluno.html"));
  expect_seen(
      browser.ask(
          R"js(return [".stepper", ".story summary", ".board", ".story p"].map((css) => seen("#failures-2 " + css).length);)js"),
      {0, 0, 1, 3});
}

TEST(PublishedPages, APairIsSideBySideOrStackedAndKeepsCodeAsText) {
  if (!process::find_program("chromium")) GABARITO_SKIP("a pair in a browser: chromium is not installed");
  const test_support::Publisher desk(test_support::built_in("checkers"));
  const std::string code = test_support::made_up_code(1, 10);
  std::vector entries{test_support::coded(markup, code), test_support::coded("Bia", code)};
  entries[0].result.sources[0].content.insert(0, markup + std::string(300, 'x'));
  desk.run(entries);
  Browser browser;
  browser.open(desk.path("out/report.html"));
  browser.leave_by(R"(document.querySelector("#attention a[href^=copies]").click())");
  expect_no_sideways_scroll(browser);
  browser.leave_by(R"(document.querySelector(".pairs a").click())");
  expect_seen(browser.ask(R"js(return [texts("h1 bdi"), seen(".passage mark").length, all("img").length,
                                       texts(".passage code")[0].startsWith("</script>")];)js"),
              {Names{markup, "Bia"}, 20, 0, true});
  const std::string is_beside = R"js(const [left, right] = all(".passage figure");
                                     return left.offsetTop === right.offsetTop;)js";
  expect_seen(browser.ask(is_beside), true);
  expect_no_sideways_scroll(browser);
  browser.resize(360);
  expect_seen(browser.ask(is_beside), false);
}

}  // namespace
}  // namespace gabarito::publish::pages_test
