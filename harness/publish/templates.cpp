#include "harness/publish/templates.hpp"

#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "harness/data/embedded.hpp"
#include "harness/data/version.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish {
namespace {

namespace mustache = kainjow::mustache;

constexpr std::string_view pages_folder = "data/pages/";

mustache::data mustache_data(const View& view) {
  if (view.is_object()) {
    mustache::data object;
    for (const auto& [key, value] : view.items()) object[key] = mustache_data(value);
    return object;
  }
  if (view.is_array()) {
    mustache::data list(mustache::data::type::list);
    for (const View& item : view) list.push_back(mustache_data(item));
    return list;
  }
  if (view.is_number()) return view.dump();
  if (view.is_string() && !view.get_ref<const std::string&>().empty()) return view.get<std::string>();
  return view.is_boolean() && view.get<bool>();
}

}  // namespace

struct Templates::Shared {
  mustache::data data;
};

Templates::Templates(const Phrasebook& say) : shared_(std::make_unique<Shared>()) {
  View view{{"lang", say.language()}, {"version", version()}};
  for (const auto& [key, phrase] : say.entries()) {
    if (key.starts_with("page.")) view["say"][key.substr(key.find('.') + 1)] = phrase;
  }
  for (const data::Embedded& file : data::embedded_files()) {
    if (file.path.starts_with(pages_folder))
      view[text::replace_all(std::string(file.path.substr(pages_folder.size())), ".", "-")] = file.content;
  }
  shared_->data = mustache_data(view);
}

Templates::~Templates() = default;

std::string Templates::render(const std::string& name, const View& view) const {
  mustache::mustache page{std::string(data::embedded(std::string(pages_folder) + name + ".html"))};
  page.set_custom_escape(
      [](const std::string& value) { return mustache::html_escape(text::printable_lines(value)); });
  const mustache::data own = mustache_data(view);
  mustache::context<std::string> context(&shared_->data);
  context.push(&own);
  std::string html = page.render(context);
  if (!page.is_valid()) throw std::logic_error(name + ".html: " + page.error_message());
  return html;
}

}  // namespace gabarito::publish
