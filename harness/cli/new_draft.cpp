#include "harness/cli/new_draft.hpp"

#include "harness/authored/calls/frame.hpp"
#include "harness/authored/draft/draft.hpp"
#include "harness/authored/draft/files.hpp"
#include "harness/authored/draft/sequences.hpp"
#include "harness/authored/folder/fault.hpp"
#include "harness/authored/folder/tool.hpp"
#include "harness/execute/parse.hpp"
#include "harness/process/progress.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/entry_point.hpp"

namespace gabarito::cli {
namespace {

namespace calls = authored::calls;

class ExerciseDrafter {
 public:
  ExerciseDrafter(const Call& call, const sandbox::Workspace& workspace)
      : call_(call),
        workspace_(workspace),
        path_(*call.options.get("solution")),
        solution_(source::load_submission(path_)) {
    for (const std::string& path : call.options.all("given"))
      std::ranges::move(source::load_submission(path).files, std::back_inserter(given_));
    if (const std::optional<std::string> path = call.options.get("examples")) read_examples(*path);
  }

  authored::Imported draft() {
    const toolchain::Language* language = calls::module_language(solution_.files, languages_);
    const bool has_given_main = language != nullptr && calls::given_main(given_, *language) != nullptr;
    if (call_.options.has("calls") && language == nullptr)
      throw wrong_call({"calls.other-language", {{"where", path_}}});
    if (call_.options.has("calls") || (language != nullptr && !has_given_main && is_module(*language))) {
      draft_calls(*language);
    } else {
      draft_input(has_given_main ? language->id : "");
    }
    // A given program finds the solution by its name.
    if (has_given_main ||
        (solution_.files.size() == 1 && !given_.empty() && language != nullptr && language->id == "python")) {
      add("solution/", solution_.files);
    } else {
      add("", authored::files_of(solution_, "solution"));
    }
    add("given/", given_);
    add("", authored::files_of(examples_));
    return made_;
  }

 private:
  void add(const std::string& folder, const std::vector<process::File>& files) {
    for (const process::File& file : files) made_.files.push_back({folder + file.path, file.content});
  }

  void read_examples(const std::string& path) {
    const authored::Bundle bundle = authored::read_bundle(path);
    if (!bundle.passed_over.empty())
      made_.notes.push_back({"kattis.left-out.unread", {{"names", text::join(bundle.passed_over, ", ")}}});
    examples_ = authored::find_examples(bundle.files);
    if (examples_.empty()) throw wrong_call({"new.no-examples", {{"path", path}}});
  }

  authored::Tool tool(const std::string& language = "") const try {
    const calls::Frame frame{.id = process::stem(path_), .given = given_, .language = language};
    const auto [whole, candidates] = calls::prepare(frame, solution_, languages_, "", workspace_);
    return {workspace_, toolchain::make_project(whole, candidates.front()), path_, {}};
  } catch (const toolchain::Unclear&) {
    throw ExerciseFault({"folder.no-language", {{"where", path_}}});
  }

  bool is_module(const toolchain::Language& language) const {
    const auto is_declared = [&](const process::File& file) {
      return toolchain::has_extension(language.headers, file.path) &&
             std::ranges::any_of(solution_.files, [&](const process::File& own) {
               return process::stem(own.path) == process::stem(file.path);
             });
    };
    const auto has_entry = [&](const process::File& file) { return toolchain::has_entry(language, file); };
    if (!language.is_script())
      return std::ranges::any_of(given_, is_declared) || std::ranges::none_of(solution_.files, has_entry);
    static const text::Pattern defines(R"((?m)^(?:def|class)\s)");
    static const text::Pattern reads(R"(\binput\s*\(|\b(?:stdin|argv|fileinput)\b|\bopen\s*\(0)");
    static const text::Pattern example_call(R"(\A\s*(?:\w+\s*=\s*)?\w+\()");
    const std::string code = toolchain::code_of(language, source_text());
    if (!defines.is_in(code)) return false;
    if (!examples_.empty())
      return example_call.is_in(text::to_utf8(examples_[0].input)) && !reads.is_in(code);
    return !reads.is_in(code) && text::trim(tool().run({}, {.cold = true}).out).empty();
  }

  std::string source_text() const {
    std::string all;
    for (const auto& files : {solution_.files, given_}) {
      for (const process::File& file : files) all += text::to_utf8(file.content) + "\n";
    }
    return all;
  }

  void draft_calls(const toolchain::Language& language) {
    std::vector<calls::Script> scripts;
    for (authored::ExampleFile& example : examples_) {
      example.output.reset();
      try {
        scripts.push_back(calls::read_script(text::to_utf8(example.input)));
      } catch (const calls::Misfit& misfit) {
        throw authored::misfit_error(misfit, *call_.options.get("examples") + " (" + example.path + ")");
      }
    }
    const std::string listed = calls::list_functions(solution_, given_, language, workspace_);
    if (listed.empty()) tool().built();
    const authored::Draft draft =
        authored::draft_from_signatures(calls::functions_in(listed, given_), source_text(), scripts);
    if (draft.empty()) throw wrong_call({"new.no-functions", {{"path", path_}}});
    made_.files.push_back({"calls.spec", authored::spec_text(draft, {"draft.from-signatures"}, call_.say)});
  }

  void draft_input(const std::string& language) {
    const authored::Tool program = tool(language);
    program.built();
    if (examples_.empty()) return draft_from_source(program);
    const std::vector<std::string> inputs =
        names_of(examples_, [](const auto& example) { return text::to_utf8(example.input); });
    const Message heading{"draft.from-examples", {{"count", std::to_string(inputs.size())}}};
    made_.files.push_back(
        {"input.spec", authored::spec_text(authored::draft_from_examples(inputs), heading, call_.say)});
    const auto parsed = description::Description::parse(made_.files.back().content);
    if (!parsed || !std::ranges::all_of(
                       inputs, [&](const std::string& input) { return parsed->read(input).has_value(); }))
      made_.notes.push_back({"new.draft-falls-short"});
  }

  void draft_from_source(const authored::Tool& program) {
    // The reads may be in a given file.
    toolchain::Project project = program.project();
    project.code = project.written_files();
    authored::Draft draft;
    try {
      if (execute::has_parser(project.language))
        draft = authored::draft_from_reads(execute::parse(workspace_, project));
    } catch (const toolchain::Unclear& refusal) {
      throw wrong_call(refusal.reason);
    }
    if (draft.empty() && program.run({.stdin_text = "1\n"}, {.cold = true}).read_input)
      throw wrong_call({"new.no-reads", {{"path", path_}}});
    if (!draft.empty()) draft.front().guesses.insert(draft.front().guesses.begin(), {"draft.read-bounds"});
    made_.files.push_back(
        {"input.spec",
         authored::spec_text(draft, {draft.empty() ? "draft.no-input" : "draft.from-reads"}, call_.say)});
  }

  const Call& call_;
  const sandbox::Workspace& workspace_;
  std::string path_;
  source::Submission solution_;
  std::vector<toolchain::Language> languages_ = toolchain::load_languages("");
  std::vector<process::File> given_;
  std::vector<authored::ExampleFile> examples_;
  authored::Imported made_;
};

}  // namespace

authored::Imported draft_exercise(const Call& call, const sandbox::Workspace& workspace) {
  const process::Stage stage("drafting");
  return ExerciseDrafter(call, workspace).draft();
}

}  // namespace gabarito::cli
