#include "harness/report/text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/report/columns.hpp"
#include "harness/report/score_text.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

constexpr std::size_t indent = 5;

void write_legend(Page& page, const OutputsView& view) {
  for (const std::string& sentence : view.legend) page.paragraph(indent, sentence);
}

/// Two pictures in a row stand side by side.
void write_blocks(Page& page, const Explanation& blocks) {
  if (!blocks.empty()) page.gap();
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (blocks[index].grid && index + 1 < blocks.size() && blocks[index + 1].grid) {
      page.blocks_beside(indent, blocks[index], blocks[index + 1]);
      ++index;
    } else {
      page.block(indent, blocks[index]);
    }
  }
}

void write_nearest(Page& page, const NearestView& nearest) {
  page.gap();
  page.paragraph(indent, nearest.lead);
  write_blocks(page, nearest.pictures);
  if (!nearest.inputs) return;
  write_columns(page, indent, {page.say("page.fails"), nearest.inputs->actual, Tone::bad},
                {page.say("page.passes"), nearest.inputs->expected, Tone::good});
  write_legend(page, *nearest.inputs);
}

void write_trace(Page& page, const TraceView& trace) {
  constexpr std::size_t widest_column = 44;
  constexpr std::size_t room = 86;
  page.gap();
  for (const std::string& sentence : trace.account) page.paragraph(indent, sentence);
  std::vector<TraceRow> rows = trace.rows;
  std::erase_if(rows, [](const TraceRow& row) { return !row.decides && !row.is_fork; });
  std::size_t columns = 0;
  for (const TraceRow& row : rows)
    columns = std::max(columns, text::width(row.code) > widest_column ? 0 : text::width(row.code));
  if (!rows.empty()) page.gap();
  for (const TraceRow& row : rows) {
    const std::string start = fmt::format("{} {:>4} | ",
                                          row.is_lead   ? '>'
                                          : row.is_fork ? '*'
                                                        : ' ',
                                          row.place);
    const std::string code = start + padded(text::clip(row.code, room), columns);
    const bool fits = text::width(row.code) <= columns && columns + text::width(row.told) + 3 <= room;
    if (row.told.empty() || !fits) page.line(indent, page.toned(text::trim_end(code), Tone::faint));
    if (row.told.empty()) continue;
    if (fits) {
      page.line(indent, page.toned(code, Tone::faint) + "   " + row.told);
      continue;
    }
    for (const std::string& line : wrapped(row.told, room - 4))
      page.line(indent, page.toned(right_aligned("|", text::width(start) - 1), Tone::faint) + "     " + line);
  }
  if (!trace.legend.empty()) page.gap();
  for (const std::string& sentence : trace.legend) page.paragraph(indent, sentence);
}

void write_example(Page& page, const ExampleView& example, const std::optional<TraceView>& trace,
                   const std::vector<std::string>& commands) {
  page.gap();
  for (std::size_t index = 0; index < example.story.size(); ++index)
    page.block(indent, example.story[index], index == example.deciding);
  if (example.shows_input) page.lines(indent + 2, text::printable_lines(example.input));
  if (example.outputs) {
    write_columns(page, indent, {page.say("report.expected"), example.outputs->expected, Tone::good},
                  {page.say("report.yours"), example.outputs->actual, Tone::bad});
    write_legend(page, *example.outputs);
  }
  if (!example.differences.empty()) page.gap();
  for (const OutputLine& difference : example.differences)
    write_marked(page, indent, difference, Tone::strong);
  write_blocks(page, example.contrast);
  if (example.nearest) write_nearest(page, *example.nearest);
  if (trace) write_trace(page, *trace);
  if (commands.empty()) return;
  page.gap();
  page.line(indent, page.say("report.try-it"));
  for (const std::string& command : commands) page.line(indent + 2, text::printable(command));
}

void write_code(Page& page, const std::vector<CodeLine>& code, Tone tone) {
  page.gap();
  for (const auto& [number, text, marked] : code) {
    const std::string line = fmt::format("{} {:>4} | {}", marked ? '>' : ' ', number, text);
    page.line(indent, page.toned(text::trim_end(line), marked ? tone : Tone::faint));
  }
}

void write_place(Page& page, const PlaceView& place) {
  if (place.account.empty()) return;
  page.gap();
  for (const std::string& sentence : place.account) page.paragraph(indent, sentence);
  write_code(page, place.code, Tone::strong);
  if (place.mended.empty()) return;
  page.gap();
  page.paragraph(indent, page.say("page.mended"));
  write_code(page, place.mended, Tone::good);
}

}  // namespace

void write_failure(Page& page, const FailureView& view) {
  page.gap();
  page.paragraph(indent, view.title, view.failure->rule + "  ", Tone::strong);
  for (const std::string& sentence : view.account) page.paragraph(indent, sentence);
  if (!view.errors.empty()) {
    page.gap();
    page.lines(indent + 2, text::printable_lines(view.errors));
  }
  if (!view.when.empty()) page.gap();
  for (const std::string& sentence : view.when)
    page.paragraph(indent, sentence, "", sentence == view.when.front() ? Tone::strong : Tone::faint);
  write_place(page, view.place);
  if (view.example) write_example(page, *view.example, view.trace, view.failure->commands);
}

void write_result(Page& page, const Result& result, const std::string& name) {
  const bool accepted = result.verdict == Verdict::accepted;
  const std::string mark = accepted ? "✓ " : result.score ? "✗ " : "? ";
  std::string headline =
      mark + text::printable(name) + ": " + verdict_in_words(result.verdict, page.say) + ".";
  if (result.score) headline += " " + page.say("report.score", {{"score", std::to_string(*result.score)}});
  page.line(0, page.toned(headline, accepted ? Tone::good : result.score ? Tone::bad : Tone::doubtful));

  const ResultView view = view_of(result, page.say);
  if (!view.summary.empty()) page.paragraph(2, view.summary);
  for (const std::string& files : view.files) page.paragraph(2, files, "", Tone::faint);
  for (const FailureView& failure : view.failures) write_failure(page, failure);
  if (!view.advice.empty()) page.heading("report.advice", Tone::doubtful);
  for (const FailureView& failure : view.advice) write_failure(page, failure);
  if (!view.notes.empty()) page.heading("report.notes");
  for (const std::string& note : view.notes) page.paragraph(4, note, "  -");
  // The end of a long report is what stays on the screen.
  if (view.marks) {
    write_score_table(page, *view.marks);
  } else if (!view.deductions.empty()) {
    page.heading("report.points-lost");
    for (const auto& [points, reason] : view.deductions)
      page.paragraph(indent + 2, reason, fmt::format("{:>5}", -points));
  }
}

}  // namespace gabarito::report
