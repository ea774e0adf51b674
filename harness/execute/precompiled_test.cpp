// The compiled `bits/stdc++.h` saves time and changes nothing else.
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/cli/program_test_support.hpp"
#include "harness/execute/build.hpp"
#include "harness/execute/precompiled.hpp"
#include "harness/process/cache_test_support.hpp"
#include "harness/sandbox/sandbox.hpp"

namespace gabarito::execute::precompiled_test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

using CompiledHeader = test_support::OwnCache;

TEST_F(CompiledHeader, IsUsedAndChangesNoOutcome) {
  std::optional<sandbox::Workspace> workspace;
  const auto project_of = [&](const std::string& code) {
    return toolchain::make_project({{{"main.cpp", code}}}, toolchain::load_languages(), "", {});
  };
  const auto errors_of = [&](const toolchain::Project& project) {
    const execute::Build build(*workspace, project, execute::find_tools(project.language), {});
    EXPECT_THAT(build.options().extra_flags, testing::IsEmpty());
    return build.succeeded() ? "" : build.failure().err;
  };
  const std::string include = "#include <bits/stdc++.h>\n";
  const std::string right = include + include + "int main() { std::bitset<8> bits; }";
  for (const sandbox::Kind kind : {sandbox::Kind::bubblewrap, sandbox::Kind::landlock}) {
    if (sandbox::obstacle(workspace.emplace(kind)))
      GABARITO_SKIP("the tests of " + std::string(name_of(kind)) + ": it does not work here");
    // With -H the compiler marks a compiled header that it took with "!".
    toolchain::Project watched = project_of(right);
    process::Command& compile = watched.language.build.front();
    compile.insert(compile.begin(), {"/bin/sh", "-c", R"("$@" -H 2>&1 | grep -q '^! .*stdc++.h.gch')", "sh"});
    watched.language.retry_flags.clear();
    const execute::Tools tools = execute::find_tools(watched.language);
    EXPECT_TRUE(execute::Build(*workspace, watched, tools, {}).succeeded()) << name_of(kind);
  }
  const toolchain::Project project = project_of(right);
  const execute::Tools tools = execute::find_tools(project.language);
  EXPECT_EQ(errors_of(project), "");
  EXPECT_EQ(execute::precompiled_folder(*workspace, project_of("int main() {}"), tools, false), std::nullopt);

  toolchain::Project wrong = project_of("#define vector 1\n" + include + "int main() {}");
  wrong.language.retry_flags.clear();
  EXPECT_THAT(errors_of(wrong), testing::AllOf(HasSubstr("error"), testing::Not(HasSubstr(desk.path()))));

  const std::string folder = execute::precompiled_folder(*workspace, project, tools, false).value();
  fs::resize_file(folder + "/bits/stdc++.h.gch", 1 << 20);
  EXPECT_EQ(errors_of(project), "");
}

}  // namespace
}  // namespace gabarito::execute::precompiled_test
