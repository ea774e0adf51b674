#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>

#include "harness/report/view.hpp"

namespace gabarito::report {

/// What a template shows. An empty text and null count as false.
using View = nlohmann::json;

/// The Mustache templates in `data/pages/`. Each file there is also a partial, by its name with `-` for the
/// dot, and each message `page.KEY` is `say.KEY`, and `site.KEY` keeps its name. Whatever a view holds comes
/// out as printable text.
class Templates {
 public:
  explicit Templates(const Phrasebook& say);
  ~Templates();

  /// Fills `NAME.html`.
  std::string render(const std::string& name, const View& view) const;

 private:
  struct Shared;
  std::unique_ptr<Shared> shared_;
};

/// For `status.html`.
View status_view(RuleStatus rule_status, const Phrasebook& say);
/// For `grid.html`.
View grid_view(const Grid& grid);

/// For a list of `picture.html`.
View pictures_view(const Explanation& blocks, const Phrasebook& say);

/// For `marks.html`. A row may be given `paragraphs`, which open from its title.
View for_template(const ScoreTable& table, const Phrasebook& say);

/// For `failure.html`. The input can be downloaded as a file with that extension.
View for_template(const FailureView& view, const std::string& extension, const Phrasebook& say);
View for_template(const ResultView& view, const std::string& extension, const Phrasebook& say);

}  // namespace gabarito::report
