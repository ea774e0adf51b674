#include "harness/site/pages/markup.hpp"

#include <md4c-html.h>

#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

std::string escaped_text(std::string_view text) {
  return text::replace_all(text::replace_all(text::to_utf8(text), "&", "&amp;"), "<", "&lt;");
}

}  // namespace

std::string from_markdown(std::string_view markdown) {
  const std::string source = text::to_utf8(markdown);
  std::string html;
  md_html(
      source.data(), static_cast<MD_SIZE>(source.size()),
      [](const MD_CHAR* piece, MD_SIZE size, void* all) {
        static_cast<std::string*>(all)->append(piece, size);
      },
      &html, MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH, 0);
  // With raw HTML off, every tag is the library's own, in the one form in which it writes them.
  static const std::vector<std::pair<text::Pattern, std::string>> rewrites{
      {text::Pattern(R"re(<img src="([^"]*)" alt=""[^>]*>)re"), R"(<a href="\1">\1</a>)"},
      {text::Pattern(R"re(<img src="([^"]*)" alt="([^"<>]*)"[^>]*>)re"), R"(<a href="\1">\2</a>)"},
      {text::Pattern(R"re((?i)<a href="((?:https?://|mailto:)[^"]*)")re"),
       R"(<a rel="noopener noreferrer" href="\1")"},
      {text::Pattern(R"(<a href=[^>]*>|<img [^>]*>)"), "<a>"},
      {text::Pattern("<(/?)h[3-6]>"), R"(<\1h4>)"},
      {text::Pattern("<(/?)h[12]>"), R"(<\1h3>)"}};
  for (const auto& [pattern, rewrite] : rewrites) html = pattern.replace_all(std::move(html), rewrite);
  return html;
}

std::string from_plain_text(std::string_view text) {
  static const text::Pattern fenced(R"((?ms)\n?^```[\w+#]* *\n(.*?)\n``` *$\n?)");
  static const text::Pattern address(R"(https?://(?:[\w./?=#%~+:@-]|&amp;)*[\w/])");
  const std::string linked =
      address.replace_all(escaped_text(text), R"(<a rel="noopener noreferrer" href="\0">\0</a>)");
  return R"(<div class="as-typed">)" + fenced.replace_all(linked, R"(<pre>\1</pre>)") + "</div>";
}

std::string verbatim(std::string_view text) {
  // A browser drops the line end that follows the opening tag.
  return "\n" + escaped_text(text);
}

}  // namespace gabarito::site::pages
