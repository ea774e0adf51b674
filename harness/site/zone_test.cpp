#include "harness/site/browser_test_support.hpp"

namespace gabarito::site::zone_test {
namespace {

TEST(Zones, TheBrowsersOwnIsOfferedThoughItGoesByAnOlderName) {
  if (!process::find_program("chromium")) GABARITO_SKIP("the site's pages need chromium");
  const test_support::Site site;
  const char* own = std::getenv("TZ");
  const std::optional<std::string> before = own != nullptr ? std::optional<std::string>(own) : std::nullopt;
  setenv("TZ", "America/Buenos_Aires", 1);
  test_support::Browser browser;
  before ? setenv("TZ", before->c_str(), 1) : unsetenv("TZ");
  browser.visit(site.first_line);
  EXPECT_EQ(browser.ask("return document.querySelector('[name=zone]').value"),
            "America/Argentina/Buenos_Aires");
}

}  // namespace
}  // namespace gabarito::site::zone_test
