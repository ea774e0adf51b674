// The editor's form in headless Chromium: its drafts, and which program it runs and hands in.
#include "harness/site/browser_test_support.hpp"

namespace gabarito::site::work_page_test {
namespace {

using namespace test_support;
using testing::HasSubstr;

class WorkPage : public SiteInBrowser {
 protected:
  void sign_in() {
    site.claim();
    const Reply codes = site.enrol("Student");
    phone.emplace(site.signed_in_by(codes));
    path = "/assignments/" + site.set();
    first_tab = open_tab();
    fill("[name=code]", all_in(codes.body, R"(secret">([\w-]+))").at(0));
    follow("button.main");
  }

  std::string open_tab() {
    std::string tab = browser->new_tab();
    browser->resize(GetParam());
    browser->visit(site.address + path);
    return tab;
  }

  void reload() { browser->leave_by("location.reload()"); }
  std::string in_editor() { return said("one('.CodeMirror').CodeMirror.getValue()"); }
  std::string other_drafts() { return said("all('#drafts pre').map((one) => one.textContent).join('|')"); }

  void await_text(const std::string& css, const std::string& text) {
    wait_until(text, [&] { return text_of(css).find(text) != std::string::npos; });
  }

  void retype(const std::string& text, const std::string& state = "Draft saved") {
    tab_to(".CodeMirror *");
    browser->ask("one('.CodeMirror').CodeMirror.execCommand('selectAll')");
    browser->type(text);
    wait_until("it is typed", [&] { return in_editor() == text; });
    await_text("#draft-state", state);
  }

  void run_to_print(const std::string& output) {
    browser->ask("one('#run').querySelector('.printed')?.remove()");
    press("#run-button");
    await_text("#run .printed", output);
  }

  void choose_file(const std::string& name, const std::string& code) {
    browser->choose_file("[name=files]", site.desk.path(site.desk.write(name, code)));
  }

  std::optional<Client> phone;
  std::string path;
  std::string first_tab;
};

TEST_P(WorkPage, EachTabKeepsItsOwnDraftThroughReloads) {
  sign_in();
  retype("first\n\ttab");
  EXPECT_EQ(said("localStorage.length"), "0");
  open_tab();
  EXPECT_EQ(in_editor(), "first\n\ttab");
  retype("second tab");
  for (int time = 0; time < 11; ++time) {
    reload();
    fill(".CodeMirror *", "!");
    wait_until("it is typed", [&] { return in_editor().size() == 11U + static_cast<unsigned>(time); });
  }
  await_text("#draft-state", "Draft saved");
  EXPECT_EQ(site.ask("SELECT count(*) FROM drafts"), "2");

  browser->turn_to(first_tab);
  reload();
  EXPECT_EQ(in_editor(), "first\n\ttab");
  EXPECT_EQ(other_drafts(), "!!!!!!!!!!!second tab");
  EXPECT_THAT(text_of("#newer"), HasSubstr("another tab"));
  expect_a_sound_page();

  // A browser gives a duplicate the session storage of its tab.
  const std::string memory = said("JSON.stringify({...sessionStorage})");
  open_tab();
  browser->visit(site.address + "/");
  browser->ask("Object.assign(sessionStorage, " + memory + ")");
  browser->visit(site.address + path);
  EXPECT_EQ(in_editor(), "first\n\ttab");
  retype("duplicate");
  browser->turn_to(first_tab);
  reload();
  EXPECT_EQ(in_editor(), "first\n\ttab");

  press("#drafts > summary");
  press(".earlier summary");
  press(".earlier button");
  await_text("#draft-state", "Draft saved");
  reload();
  EXPECT_EQ(in_editor(), "duplicate");
  EXPECT_THAT(other_drafts(), HasSubstr("first\n\ttab"));
}

TEST_P(WorkPage, WhatIsTypedWhileTheServerIsDownShowsAtOnce) {
  sign_in();
  retype("online");
  site.stop(SIGKILL);
  retype("offline", "The server has not got");
  browser->visit("about:blank");
  site.start();
  phone->post(path + "/draft", {{"tab", "phone"}, {"code", "from the phone"}});
  browser->visit(site.address + path);
  EXPECT_EQ(in_editor(), "offline");
  EXPECT_EQ(other_drafts(), "from the phone");
  await_text("#draft-state", "Draft saved");
  EXPECT_EQ(said("localStorage.length"), "0");

  site.stop(SIGKILL);
  retype("in a tab that was closed", "The server has not got");
  browser->visit("about:blank");
  site.start();
  open_tab();
  EXPECT_EQ(in_editor(), "in a tab that was closed");
  wait_until("the server has it", [&] { return said("localStorage.length") == "0"; });

  const std::string tab = site.ask("SELECT tab FROM drafts ORDER BY id DESC");
  phone->post(path + "/draft", {{"tab", tab}, {"revision", "1"}, {"code", "a request that was held up"}});
  EXPECT_EQ(site.ask("SELECT text FROM drafts ORDER BY id DESC"), "in a tab that was closed");
}

TEST_P(WorkPage, RunAndHandInActOnTheProgramThatIsShown) {
  sign_in();
  retype("print('typed')");
  choose("[name=language]", "C");
  await_text("#doubt", "This looks like Python, but the language chosen is C.");
  phone->post(path + "/draft", {{"tab", "phone"}, {"language", "python"}, {"code", "print('newer')"}});
  reload();
  EXPECT_THAT(text_of("#doubt"), HasSubstr("This looks like Python"));
  browser->ask("one('[name=language]').value = 'python'");
  choose_file("board.py", sample_text(right_chess));
  press("#submit-button");
  await("#latest .verdict.accepted");
  for (const bool is_reloaded : {false, true}) {
    if (is_reloaded) reload();
    EXPECT_EQ(said("seen('.CodeMirror').length"), "0");
    EXPECT_EQ(text_of("#sent b"), "board.py");
    press("#submit-button");
    await_text("#said", "These very files are attempt 1");
    expect_a_sound_page();
  }
  fill("[name=input]", "1 1");
  run_to_print("Peão: 2");
  EXPECT_THAT(text_of("#run"), HasSubstr("It ran board.py."));
  site.wait_for_queue(true);

  phone->post(path + "/run", {}, {{"files", "other.py", "print('other')"}});
  press("#submit-button");
  await_text("#said", "Other files were sent");
  EXPECT_EQ(text_of("#sent b"), "other.py");
  EXPECT_EQ(site.ask("SELECT count(*) FROM attempts"), "1");

  choose_file("unused.py", "print('unused')");
  browser->ask("one('[name=use][value=editor]').click()");
  EXPECT_EQ(said("seen('#sent, [name=files]').length"), "0");
  run_to_print("typed");
  EXPECT_THAT(text_of("#run"), HasSubstr("It ran the editor's text."));
  reload();
  EXPECT_EQ(text_of(".CodeMirror-line"), "print('typed')");
}

TEST_P(WorkPage, WorksWithoutScripts) {
  sign_in();
  phone->post(path + "/draft",
              {{"tab", "phone"}, {"language", "python"}, {"code", sample_text(right_chess)}});
  browser->forbid_scripts();
  browser->visit(site.address + path);
  follow("#submit-button");
  site.wait_for_queue();
  phone->post(path + "/draft", {{"tab", "phone"}, {"language", "python"}, {"code", "newer"}});
  browser->visit(said("location.href.split('#')[0]"));
  EXPECT_EQ(text_of("#latest .verdict"), "accepted");
  EXPECT_EQ(said("one('#code').value"), sample_text(right_chess));

  tab_to("[name=use]");
  browser->ask("one('[name=use][value=files]').checked = true");
  choose_file("a.py", "print('uploaded')");
  for (int time = 0; time < 2; ++time) follow("#run-button");
  site.wait_for_queue();
  browser->visit(site.address + path);
  EXPECT_EQ(said("seen('#code').length"), "0");
  EXPECT_EQ(text_of("#sent b, #run .printed"), "a.py|uploaded");
}

INSTANTIATE_TEST_SUITE_P(Widths, WorkPage, testing::Values(360));

}  // namespace
}  // namespace gabarito::site::work_page_test
