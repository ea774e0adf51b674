// The compiled `bits/stdc++.h` saves time and changes nothing else.
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/cli/exercises.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/pipeline/check.hpp"
#include "harness/pipeline/precompiled.hpp"
#include "harness/process/cache.hpp"

namespace gabarito::precompiled_suite {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// Gives the test a cache of its own.
class Cache : public testing::Test {
 protected:
  Cache() { setenv("XDG_CACHE_HOME", desk.path().c_str(), 1); }
  ~Cache() override { setenv("XDG_CACHE_HOME", usual_.c_str(), 1); }

  std::optional<std::string> entry(const std::string& name = "entry") {
    return process::cached(name, [this](const std::string& folder) {
      process::write_file(folder + "/file", std::to_string(++fills));
    });
  }

  test_support::Desk desk;
  int fills = 0;

 private:
  std::string usual_ = std::getenv("XDG_CACHE_HOME") != nullptr ? std::getenv("XDG_CACHE_HOME") : "";
};

TEST_F(Cache, FillsAFolderOnceAndAgainWhenItIsOld) {
  const std::string other = entry("other").value();
  const std::string folder = entry().value();
  EXPECT_EQ(entry(), folder);
  EXPECT_EQ(desk.read("gabarito/entry/file"), "2");
  for (const std::string& path : {folder, other})
    fs::last_write_time(path, fs::last_write_time(path) - std::chrono::days(31));
  EXPECT_EQ(entry(), folder);
  EXPECT_EQ(desk.read("gabarito/entry/file"), "3");
  EXPECT_FALSE(fs::exists(other));
}

TEST_F(Cache, NeverShowsHalfAFolder) {
  desk.write("gabarito/entry.part/left-by-a-killed-run", "");
  const auto folder = process::cached("entry", [&](const std::string& draft) {
    EXPECT_TRUE(fs::is_empty(draft));
    EXPECT_EQ(entry(), std::nullopt);
    process::write_file(draft + "/half", "");
    throw std::system_error(ENOSPC, std::generic_category());
  });
  EXPECT_TRUE(fs::is_empty(folder.value()));
  EXPECT_EQ(entry(), folder);
  EXPECT_EQ(fills, 0);
}

TEST_F(Cache, IsDoneWithoutWhereItCannotBeMade) {
  desk.write("gabarito", "a file in the way");
  EXPECT_EQ(entry(), std::nullopt);
}

TEST_F(Cache, ACompiledHeaderIsUsedAndChangesNoOutcome) {
  const Exercise& exercise = cli::find_exercise("checkers");
  const Settings settings = default_settings(exercise.catalogue());
  std::optional<sandbox::Workspace> workspace;
  const auto project_of = [&](const std::string& code) {
    return pipeline::project_of({{{"main.cpp", code}}}, {exercise, settings, *workspace});
  };
  const auto errors_of = [&](const toolchain::Project& project) {
    const pipeline::Build build(*workspace, project, pipeline::find_tools(project.language), {});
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
    const pipeline::Tools tools = pipeline::find_tools(watched.language);
    EXPECT_TRUE(pipeline::Build(*workspace, watched, tools, {}).succeeded()) << name_of(kind);
  }
  const toolchain::Project project = project_of(right);
  const pipeline::Tools tools = pipeline::find_tools(project.language);
  EXPECT_EQ(errors_of(project), "");
  EXPECT_EQ(pipeline::precompiled_folder(*workspace, project_of("int main() {}"), tools, false),
            std::nullopt);

  toolchain::Project wrong = project_of("#define vector 1\n" + include + "int main() {}");
  wrong.language.retry_flags.clear();
  EXPECT_THAT(errors_of(wrong), testing::AllOf(HasSubstr("error"), testing::Not(HasSubstr(desk.path()))));

  const std::string folder = pipeline::precompiled_folder(*workspace, project, tools, false).value();
  fs::resize_file(folder + "/bits/stdc++.h.gch", 1 << 20);
  EXPECT_EQ(errors_of(project), "");
}

}  // namespace
}  // namespace gabarito::precompiled_suite
