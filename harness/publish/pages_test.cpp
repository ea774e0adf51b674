// The pages in a real browser.
#include <gmock/gmock.h>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/publish/class_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish::pages_test {
namespace {

using test_support::judged;

/// Opens a copy of the page that ends with `script`, the body of a function, and gives what that returned.
nlohmann::json ask_browser(const test_support::Publisher& desk, const std::string& page,
                           const std::string& script) {
  const std::string probe =
      "<script>const all = (css) => [...document.querySelectorAll(css)]; let answer;"
      "try { answer = (() => {" +
      script +
      "})(); } catch (error) { answer = {error: String(error)}; }"
      "const bytes = new TextEncoder().encode(JSON.stringify(answer));"
      "document.body.textContent = 'ANSWER:' + btoa(String.fromCharCode(...bytes)) + ':';</script>";
  process::Command command{"/usr/bin/env",
                           "HOME=" + desk.path("home"),
                           "timeout",
                           "120",
                           *process::find_program("chromium"),
                           "--headless",
                           "--disable-gpu",
                           "--disable-quic",
                           "--no-first-run",
                           "--disable-background-networking",
                           "--disable-component-update",
                           "--disable-sync",
                           "--host-resolver-rules=MAP * ~NOTFOUND",
                           "--user-data-dir=" + desk.path("profile"),
                           "--window-size=1280,900",
                           "--dump-dom"};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");
  command.push_back("file://" + desk.write("probe.html", desk.read(page) + probe));
  const process::Captured said = process::capture(command);
  const std::size_t start = said.out.find("<body");
  const std::size_t mark = said.out.find(">ANSWER:", start);
  if (mark == std::string::npos) throw std::runtime_error("the browser gave no answer: " + said.err);
  return nlohmann::json::parse(text::from_base64(text::split(said.out.substr(mark), ':').at(1)));
}

const std::string markup = R"(</script>"'><img src=x onerror="window.ran=1">{{total}}&amp;)";

classroom::Entry hostile_entry() {
  classroom::Entry entry = judged(markup, 9);
  Failure& failure = entry.result.failures.front();
  failure.errors = failure.example->actual = failure.example->input = markup + "\xFF\x1b";
  failure.account = {{"account.via", {{"function", markup}}}};
  return entry;
}

TEST(PublishedPages, TheReportSortsFiltersAndKeepsNamesAsText) {
  if (!process::find_program("chromium")) GABARITO_SKIP("the report in a browser: chromium is not installed");
  const test_support::Publisher desk(test_support::built_in("checkers"));
  desk.run({hostile_entry(), judged("Aluno 10", 100), judged("Aluno 2", 85), judged("Aluno Ação", {}),
            judged("Aluno B", 85)});
  const nlohmann::json seen = ask_browser(desk, "out/report.html", R"js(
    const names = () => all("#class tbody tr").filter((row) => row.offsetHeight > 0).map((row) => row.cells[0].textContent);
    const sort = (label) => (all("#class thead button").find((button) => button.textContent === label).click(), names());
    const set = (id, value) => {
      const control = document.getElementById(id);
      control.value = value;
      control.dispatchEvent(new Event("input"));
      return names();
    };
    return {
      up: sort("Grade"), down: sort("Grade"), sorted: all("[aria-sort=descending]").map((cell) => cell.textContent),
      byRule: sort("C6"), byName: sort("Student"), search: set("search", "ACAO alu"), cleared: set("search", "").length,
      verdict: set("verdict", "accepted"), group: (all("button[data-group]")[0].click(), names()),
      shown: all("#shown")[0].textContent, groups: all(".group summary b").map((count) => count.textContent),
      bars: all(".histogram b").map((count) => count.textContent).join(""),
      figures: all(".figures dd").map((figure) => figure.textContent),
      link: decodeURIComponent(all("#attention a")[0].getAttribute("href")),
      foreign: all("img, [src], link").length + (window.ran ?? 0),
      unlabelled: all("input, select").filter((control) => control.labels.length === 0).length,
      overflows: document.documentElement.scrollWidth > innerWidth,
    };)js");
  using Names = std::vector<std::string>;
  const nlohmann::json expected{{"up", Names{"Aluno Ação", markup, "Aluno 2", "Aluno B", "Aluno 10"}},
                                {"down", Names{"Aluno 10", "Aluno 2", "Aluno B", markup, "Aluno Ação"}},
                                {"sorted", Names{"Grade"}},
                                {"byRule", Names{markup, "Aluno 2", "Aluno B", "Aluno Ação", "Aluno 10"}},
                                {"byName", Names{markup, "Aluno 2", "Aluno 10", "Aluno Ação", "Aluno B"}},
                                {"search", Names{"Aluno Ação"}},
                                {"cleared", 5},
                                {"verdict", Names{"Aluno 10"}},
                                {"group", Names{"Aluno 2", "Aluno B"}},
                                {"shown", "2"},
                                {"groups", Names{"2 students", "1 student"}},
                                {"bars", "10000000201"},
                                {"figures", Names{"5", "1", "69.8", "85", "1"}},
                                {"link", "feedback/Aluno Ação.html"},
                                {"foreign", 0},
                                {"unlabelled", 0},
                                {"overflows", false}};
  EXPECT_EQ(seen.dump(1), expected.dump(1));
}

TEST(PublishedPages, FeedbackDrawsBoardsAndTowersAndKeepsOutputAsText) {
  if (!process::find_program("chromium")) GABARITO_SKIP("feedback in a browser: chromium is not installed");
  const test_support::Publisher desk(test_support::built_in("checkers"));
  classroom::Entry entry = hostile_entry();
  entry.student = "Aluno";
  Explanation& story = entry.result.failures.front().example->explanation;
  story = {
      {{"checkers.story.board"},
       "",
       Grid{{"0", "1"}, {"0", "1"}, {{{" ", "light"}, {"p", "black"}}, {{"·", "dark"}, {" ", "light"}}}}}};
  const Exercise& towers = test_support::built_in("diagonal6");
  for (const Block& block : towers.draw(*towers.generate(1, 0, towers.catalogue.default_readings())->input))
    story.push_back(block);
  desk.run({entry}, {}, {}, "pt");
  const nlohmann::json seen = ask_browser(desk, "out/feedback/Aluno.html", R"js(
    const colour = (element) => getComputedStyle(element).backgroundColor;
    const [light, underPiece, dark] = all(".chequered td:not(.corner)").map(colour);
    return {
      language: document.documentElement.lang, pieceOnDark: underPiece === dark && dark !== light,
      colours: new Set(all(".board:not(.chequered) .piece").map(colour)).size >= 4,
      diagonal: all(".marked").length, errors: all(".card > pre samp")[0].textContent,
      input: atob(all("a[download]")[0].href.split(",")[1]), foreign: all("img, [src], link").length + (window.ran ?? 0),
    };)js");
  const nlohmann::json expected{
      {"language", "pt"}, {"pieceOnDark", true},         {"colours", true},
      {"diagonal", 6},    {"errors", markup + "ÿ\\x1b"}, {"input", markup + "ÿ\x1b"},
      {"foreign", 0}};
  EXPECT_EQ(seen.dump(1), expected.dump(1));
}

}  // namespace
}  // namespace gabarito::publish::pages_test
