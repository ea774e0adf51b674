#include "harness/site/pages/assets.hpp"

#include "harness/data/embedded.hpp"
#include "harness/text/digest.hpp"

namespace gabarito::site::pages {
namespace {

/// Each is the embedded files with these beginnings, one after another.
std::map<std::string, std::string> bundle_assets() {
  const std::map<std::string, std::vector<std::string>> parts{
      {"site.css",
       {"data/pages/page.css", "data/pages/copies.css", "data/assets/site.css", "data/assets/exercise.css"}},
      {"site.js", {"data/pages/page.js", "data/assets/site.js"}},
      {"editor.css", {"codemirror/style/", "data/assets/editor.css"}},
      {"editor.js", {"codemirror/script/", "data/assets/editor.js"}},
      {"work.js", {"data/assets/drafts.js", "data/assets/work.js"}},
      {"icon.svg", {"data/assets/icon.svg"}}};
  std::map<std::string, std::string> assets;
  for (const auto& [name, starts] : parts) {
    for (const std::string& start : starts) {
      for (const data::Embedded& file : data::embedded_files()) {
        if (file.path.starts_with(start)) assets[name].append(file.content).append("\n");
      }
    }
  }
  return assets;
}

const std::map<std::string, std::string>& all_assets() {
  static const std::map<std::string, std::string> assets = bundle_assets();
  return assets;
}

}  // namespace

const std::string& assets_edition() {
  static const std::string edition = [] {
    std::string all;
    for (const auto& [name, content] : all_assets()) all += content;
    return text::sha256(all).substr(0, 10);
  }();
  return edition;
}

std::optional<http::Response> asset_named(const std::string& name) {
  if (!all_assets().contains(name)) return std::nullopt;
  const char* type = name.ends_with(".css")  ? "text/css; charset=utf-8"
                     : name.ends_with(".js") ? "text/javascript; charset=utf-8"
                                             : "image/svg+xml";
  return http::Response{.type = type,
                        .body = all_assets().at(name),
                        .headers = {{"Cache-Control", "public, max-age=31536000, immutable"}}};
}

}  // namespace gabarito::site::pages
