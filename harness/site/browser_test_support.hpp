// The site in headless Chromium, used by keyboard alone. A test's parameter is the window's width.
#pragma once

#include <gmock/gmock.h>

#include "harness/publish/browser_test_support.hpp"
#include "harness/site/site_test_support.hpp"

namespace gabarito::test_support {

class SiteInBrowser : public testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    if (!process::find_program("chromium")) GABARITO_SKIP("the site's pages need chromium");
    browser.emplace().resize(GetParam());
  }

  void TearDown() override {
    if (!browser) return;
    EXPECT_THAT(browser->complaints(), testing::IsEmpty());
  }

  std::string said(const std::string& script) {
    return browser->ask("return String(" + script + ")").get<std::string>();
  }
  std::string text_of(const std::string& css) {
    return said("texts(" + nlohmann::json(css).dump() + ").join('|')");
  }

  void await(const std::string& css) {
    ASSERT_EQ(text_of("#problem"), "");
    wait_until(css, [&] { return said("seen(" + nlohmann::json(css).dump() + ").length") != "0"; });
    expect_a_sound_page();
  }

  /// Nothing scrolls sideways, and every field has a name for a screen reader.
  void expect_a_sound_page() {
    EXPECT_EQ(said("document.documentElement.scrollWidth <= innerWidth"), "true") << said("location");
    EXPECT_EQ(said("seen('input, select, textarea').filter((one) => !one.labels.length && "
                   "!one.ariaLabel).map((one) => one.outerHTML)"),
              "");
  }

  void tab_to(const std::string& css) {
    const std::string is_there = "document.activeElement.matches(" + nlohmann::json(css).dump() + ")";
    for (int presses = 0; said(is_there) != "true"; ++presses) {
      if (presses == 200) throw std::runtime_error("Tab does not reach " + css + " on " + said("location"));
      if (said("document.activeElement.matches('.CodeMirror *')") == "true") browser->press("Escape");
      browser->press("Tab");
    }
  }

  void fill(const std::string& css, const std::string& text) {
    tab_to(css);
    browser->type(text);
  }

  void press(const std::string& css) {
    tab_to(css);
    browser->press("Enter");
  }

  void follow(const std::string& css) {
    tab_to(css);
    ASSERT_EQ(said("document.activeElement.form?.checkValidity() ?? true"), "true") << css;
    browser->leave_by_key("Enter");
    expect_a_sound_page();
  }

  void choose(const std::string& css, const std::string& letters) {
    tab_to(css);
    for (const char letter : letters) browser->press({letter});
  }

  /// Of a site that was claimed.
  void sign_in_as_teacher() {
    browser->visit(site.address + "/sign-in");
    press("details summary");
    fill("[name=login]", "teacher");
    fill("[name=password]", Site::password);
    follow("details button");
  }

  Site site;
  std::optional<Browser> browser;
};

}  // namespace gabarito::test_support
