#include "harness/authored/folder/sentence.hpp"

#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {

Wording in_any_language(const std::string& text) {
  return text::trim(text).empty() ? Wording() : Wording{{"en", text}, {"pt", text}};
}

Wording completed(Wording wording) {
  if (!wording.empty()) wording.merge(in_any_language(wording.begin()->second));
  return wording;
}

Wording first_comment(std::string_view source) {
  // What is no comment though it may look like one comes first, and has no group.
  static const text::Pattern comment(
      R"re((?m)^#!.*|^#.*coding[:=].*|^[ \t]*#[ \t]*(?:include|define|pragma|ifn?def|undef|endif)\b.*|^#\[.*)re"
      R"re(|"""((?s:.*?))"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|/\*((?s:.*?))\*/|\(\*\s((?s:.*?))\*\))re"
      R"re(|^\{ ((?s:.*?))\}|((?:^[ \t]*(?://|#).*\n?)+)|(?:[;{}][ \t]*//|[ \t]# )(.*))re");
  static const text::Pattern margin(R"(\A(?://+|#+|\*+))");
  std::string body;
  for (const text::Match& match : comment.find_all(text::to_utf8(source))) {
    body = text::join(match.groups, "");
    if (!text::trim(body).empty()) break;
  }
  Wording wording;
  std::string language;
  for (const std::string& raw : text::split(body, '\n')) {
    if (text::trim(raw).starts_with("#include") || text::trim(raw).starts_with("#define")) break;
    std::string line(text::trim(margin.replace_all(std::string(text::trim(raw)), "")));
    if (line.starts_with("en:") || line.starts_with("pt:")) {
      language = line.substr(0, 2);
      line = text::trim(line.substr(3));
    }
    if (!line.empty()) (wording[language] += wording[language].empty() ? "" : " ") += line;
  }
  if (wording.contains("")) {
    wording.merge(in_any_language(wording.at("")));
    wording.erase("");
  }
  return completed(std::move(wording));
}

}  // namespace gabarito::authored
