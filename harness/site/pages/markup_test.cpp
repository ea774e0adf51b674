#include "harness/site/pages/markup.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "harness/data/embedded.hpp"
#include "harness/data/phrasebook.hpp"
#include "harness/site/site_test_support.hpp"
#include "properties/description/description.hpp"

namespace gabarito::site::pages::markup_test {
namespace {

using test_support::all_in;

TEST(Markdown, GivesStructureAndLinksToTheWeb) {
  EXPECT_EQ(from_markdown("# A\n\n*b* [c](https://example.edu/?x=1&y=2)"),
            "<h3>A</h3>\n<p><em>b</em> <a rel=\"noopener noreferrer\" "
            "href=\"https://example.edu/?x=1&amp;y=2\">c</a></p>\n");
  EXPECT_EQ(from_markdown("![d](http://example.edu/d.png)"),
            "<p><a rel=\"noopener noreferrer\" href=\"http://example.edu/d.png\">d</a></p>\n");
}

TEST(Markdown, LetsNoScriptOrOutsideFileIn) {
  for (const char* source :
       {"<script>x()</script>", "<img src=x onerror=x()>", "[a](javascript:x())", "[a](JaVaScRiPt:x())",
        "[a](&#106;avascript:x())", "<javascript:x()>", "[a](data:text/html,x)", "![a](//example.edu/a)",
        "![a\"onerror=\"x()](x)", "![a\nb\" onerror=\"x()](x \"t\")", "[a](x \"\\\" onclick=\\\"x()\")",
        "[a]: javascript:x()\n[a]", "```\"><b onclick=x()>\na\n```",
        "[![a](http://example.edu)](javascript:x())"}) {
    for (const std::string& tag : all_in(from_markdown(source), "(<[^>]*>)"))
      EXPECT_THAT(
          tag,
          testing::MatchesRegex(
              R"(</?(p|a|br|pre|code)>|<code class="[^"]*">|<a rel="noopener noreferrer" href="http://example.edu">)"))
          << source;
  }
}

TEST(PlainText, KeepsCodeAndLetsNoMarkupIn) {
  EXPECT_EQ(
      from_plain_text("a*b*c _d_ <i>\n```c\n  x &= 1;\n```\nhttps://example.edu/?a=1&b=2\"onclick=x."),
      "<div class=\"as-typed\">a*b*c _d_ &lt;i><pre>  x &amp;= 1;</pre><a rel=\"noopener noreferrer\" "
      "href=\"https://example.edu/?a=1&amp;b=2\">https://example.edu/?a=1&amp;b=2</a>\"onclick=x.</div>");
}

TEST(TextArea, KeepsTabsAndAFirstEmptyLineAndCannotBeClosed) {
  EXPECT_EQ(verbatim("\n\ta &lt; </textarea>"), "\n\n\ta &amp;lt; &lt;/textarea>");
}

TEST(SiteMessages, AreThoseThatThePagesUse) {
  std::set<std::string> used;
  for (const data::Embedded& file : data::embedded_files()) {
    for (const std::string& key : all_in(std::string(file.content), R"(\{\{(site\.[\w-]+)\}\})"))
      used.insert(key);
  }
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(test_support::checkout("harness/site"))) {
    if (!entry.is_regular_file() || entry.path().native().find("_test") != std::string::npos) continue;
    for (const std::string& key :
         all_in(process::read_file(entry.path(), 1 << 20), R"re("(site\.[\w-]{4,})")re"))
      used.insert(key);
  }
  const Phrasebook english("en");
  std::set<std::string> known;
  for (const auto& [key, phrase] : english.entries()) {
    if (key.starts_with("site.") && !key.ends_with("-one")) known.insert(key);
  }
  EXPECT_THAT(used, testing::ContainerEq(known));
  for (const std::string_view language : Phrasebook::languages)
    EXPECT_TRUE(description::Description::parse(Phrasebook(language)("site.spec-sample"))) << language;
}

}  // namespace
}  // namespace gabarito::site::pages::markup_test
