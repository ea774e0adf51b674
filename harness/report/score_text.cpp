#include "harness/report/score_text.hpp"

#include <algorithm>

#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

constexpr std::size_t table_width = 80;
constexpr std::size_t table_gutter = 2;
/// A longer id gets a line of its own, so that the titles keep their room.
constexpr std::size_t longest_id_beside = 16;

/// Figures one above the other, with their digits in line.
class FigureColumn {
 public:
  FigureColumn(const std::vector<ScoreRow>& rows, Figure ScoreRow::* figure, const std::string& heading) {
    for (const ScoreRow& row : rows) {
      got_ = std::max(got_, text::width((row.*figure).got));
      out_of_ = std::max(out_of_, text::width((row.*figure).out_of));
    }
    width_ = table_gutter + std::max(text::width(heading), got_ + (out_of_ == 0 ? 0 : 1 + out_of_));
  }

  std::size_t width() const { return width_; }
  std::string cell(const Figure& figure) const {
    return right_aligned(figure.got + (out_of_ == 0 ? "" : " " + padded(figure.out_of, out_of_)), width_);
  }

 private:
  std::size_t got_ = 0;
  std::size_t out_of_ = 0;
  std::size_t width_ = 0;
};

Tone tone_of(RuleStatus status) {
  return status == RuleStatus::passed   ? Tone::good
         : status == RuleStatus::failed ? Tone::bad
                                        : Tone::doubtful;
}

std::vector<ScoreRow> with_total(const ScoreTable& table) {
  std::vector<ScoreRow> rows = table.rows;
  rows.push_back(table.total);
  return rows;
}

class TableWriter {
 public:
  TableWriter(Page& page, const ScoreTable& table)
      : page_(page),
        tests_(table.rows, &ScoreRow::tests, table.tests_heading),
        points_(with_total(table), &ScoreRow::points, table.points_heading) {
    std::size_t titles = 0;
    for (const ScoreRow& row : table.rows) {
      const std::size_t id = text::width(row.rule);
      if (id <= longest_id_beside) ids_ = std::max(ids_, id + table_gutter);
      titles = std::max({titles, text::width(row.title), text::width(row.remark)});
    }
    const std::size_t star = std::ranges::any_of(table.rows, &ScoreRow::is_starred) ? 2 : 0;
    words_ = std::min(ids_ + titles, table_width - table_gutter - tests_.width() - points_.width() - star);
  }

  void headings(const ScoreTable& table) {
    page_.line(table_gutter, page_.toned(padded(page_.say("marks.rule"), words_) +
                                             right_aligned(table.tests_heading, tests_.width()) +
                                             right_aligned(table.points_heading, points_.width()),
                                         Tone::faint));
  }

  void rule_off() {
    std::string dashes;
    for (std::size_t column = 0; column < words_ + tests_.width() + points_.width(); ++column) dashes += "─";
    page_.line(table_gutter, page_.toned(dashes, Tone::faint));
  }

  void row(const ScoreRow& row, Tone tone) {
    const std::size_t start = row.rule.empty() ? 0 : ids_;
    std::vector<std::string> lines = wrapped(row.title, words_ - start);
    if (!row.remark.empty())
      std::ranges::move(wrapped(row.remark, words_ - start), std::back_inserter(lines));
    if (text::width(row.rule) > longest_id_beside) lines.insert(lines.begin(), "");
    const std::string sign =
        row.status
            ? page_.toned(page_.say("rule-sign." + std::string(name_of(*row.status))), tone_of(*row.status))
            : " ";
    const std::string first = padded(padded(row.rule, start) + lines.front(), words_) +
                              tests_.cell(row.tests) + points_.cell(row.points) +
                              (row.is_starred ? " *" : "");
    page_.line(0, sign + " " + page_.toned(text::trim_end(first), tone));
    for (std::size_t index = 1; index < lines.size(); ++index)
      page_.line(table_gutter + start, page_.toned(lines[index], tone));
  }

 private:
  Page& page_;
  FigureColumn tests_;
  FigureColumn points_;
  std::size_t ids_ = 0;
  /// The columns of ids and titles together.
  std::size_t words_ = 0;
};

}  // namespace

void write_score_table(Page& page, const ScoreTable& table) {
  TableWriter writer(page, table);
  page.heading("marks.heading");
  writer.headings(table);
  for (const ScoreRow& row : table.rows)
    writer.row(row, row.status == RuleStatus::failed ? Tone::strong : Tone::plain);
  writer.rule_off();
  writer.row(table.total, Tone::strong);
  if (!table.legend.empty()) page.gap();
  for (const std::string& sentence : table.legend) {
    for (const std::string& line : wrapped(sentence, table_width - table_gutter))
      page.line(table_gutter, page.toned(line, Tone::faint));
  }
}

}  // namespace gabarito::report
