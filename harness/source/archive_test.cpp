#include "harness/source/archive.hpp"
#include "harness/data/phrasebook.hpp"

#include <gmock/gmock.h>

#include "harness/process/folder.hpp"
#include "harness/source/archive_test_support.hpp"
#include "harness/source/submission.hpp"

namespace gabarito::source {
namespace {

using test_support::pack;
using test_support::Packed;
using test_support::refusal_of;

class ArchivedSubmission : public testing::Test {
 protected:
  Submission load(const std::string& bytes, const std::string& name = "work.zip") const {
    process::write_file(folder.path() + "/" + name, bytes);
    return load_submission(folder.path() + "/" + name);
  }
  std::string refusal(const std::string& bytes, const std::string& name = "work.zip") const {
    return refusal_of([&] { load(bytes, name); });
  }

  const process::TemporaryFolder folder{"/tmp/gabarito-test-"};
  const std::vector<File> just_main{{"main.c", "code"}};
};

TEST_F(ArchivedSubmission, LosesItsWrapperAndClutterInEveryFormat) {
  for (const std::string extension : {".zip", ".7z", ".tar", ".tar.gz", ".tar.bz2"}) {
    const Submission submission = load(
        pack({{"t1/"}, {"./t1/main.c", "code"}, {"t1/a.EXE", "x"}, {"__MACOSX/t1/._main.c", "x"}}, extension),
        "work" + extension);
    EXPECT_EQ(submission.files, just_main) << extension;
    EXPECT_EQ(submission.folder, "");
  }
}

TEST_F(ArchivedSubmission, IsToldByItsContentWhateverKindItsNameSays) {
  EXPECT_EQ(load(pack({{"main.c", "code"}}, ".7z"), "work.RAR").files, just_main);
}

TEST_F(ArchivedSubmission, HasItsNamesInUtf8) {
  EXPECT_EQ(load(pack({{"a\x87\xC6o.c", "x"}})).files.at(0).path, "ação.c");
  EXPECT_EQ(load(pack({{"ação.c", "x"}})).files.at(0).path, "ação.c");
  EXPECT_EQ(load(pack({{"a\xE7\xE3o.c", "x"}}, ".tar"), "work.tar").files.at(0).path, "ação.c");
  EXPECT_EQ(load(pack({{"t1\\main.c", "code"}})).files, just_main);
}

TEST_F(ArchivedSubmission, MayBeNestedUpToTheLimit) {
  std::string bytes = pack({{"main.c", "code"}});
  for (int depth = 1; depth < max_nesting; ++depth) bytes = pack({{"inner.zip", bytes}, {"report.pdf", "x"}});
  EXPECT_EQ(load(bytes).files, just_main);
  EXPECT_EQ(refusal(pack({{"inner.zip", bytes}})), "archive.too-deep");
}

TEST_F(ArchivedSubmission, IsOpenedOnlyWithoutSourceBesideIt) {
  EXPECT_EQ(load(pack({{"main.c", "code"}, {"old.zip", "damaged"}})).files, just_main);
  process::write_file(folder.path() + "/notes.txt", "notes");
  load(pack({{"main.c", "code"}}));
  EXPECT_EQ(load_submission(folder.path()).files,
            (std::vector<File>{{"notes.txt", "notes"}, {"work.zip/main.c", "code"}}));
}

TEST_F(ArchivedSubmission, LosesItsVirtualEnvironmentsWhateverTheirNames) {
  std::vector<Packed> members(max_files + 1, {"meu ambiente/share/a.js", "x"});
  members.insert(members.end(), {{"meu ambiente/bin/python", "python3", true},
                                 {"meu ambiente/pyvenv.cfg", "x"},
                                 {"c/tools/a.py", "x"},
                                 {"c/conda-meta/history", "x"},
                                 {"node_modules/a/index.js", "x"},
                                 {"lib/fila.py", "x"},
                                 {"main.py", "x"}});
  EXPECT_EQ(load(pack(members)).files, (std::vector<File>{{"lib/fila.py", "x"}, {"main.py", "x"}}));
}

TEST(SubmissionOnDisk, KeepsItsOwnFilesWhereAVirtualEnvironmentWasMadeAmongThem) {
  const process::TemporaryFolder folder("/tmp/gabarito-test-");
  process::write_files(folder.path(), {{"pyvenv.cfg", ""},
                                       {"Scripts/a.py", ""},
                                       {"Lib/b.py", ""},
                                       {"damas.py", "x"},
                                       {"e/pyvenv.cfg", ""},
                                       {"e/bin/c.py", ""},
                                       {"docs/damas.pdf", ""}});
  const Submission submission = load_submission(folder.path());
  EXPECT_EQ(submission.files, (std::vector<File>{{"damas.py", "x"}}));
  EXPECT_EQ(submission.documents, std::vector<std::string>{"damas.pdf"});
}

TEST_F(ArchivedSubmission, MayNotLeaveItsFolderOrHoldLinks) {
  for (const char* path : {"../main.c", "a/../../main.c", "..\\main.c", "C:\\main.c"})
    EXPECT_EQ(refusal(pack({{path, "x"}})), "archive.escapes") << path;
  EXPECT_EQ(refusal(pack({{folder.path() + "/main.c", "x"}})), "archive.escapes");
  EXPECT_EQ(refusal(pack({{"main.c", "other.c", true}})), "archive.link");
  EXPECT_EQ(refusal(pack({{"main.c", "x"}, {"venv/bin/python", "python3", true}})), "");
  EXPECT_EQ(refusal(pack({{"a", "x"}, {"a.c", "x"}, {"a/b.c", "x"}})), "archive.clash");
  EXPECT_EQ(refusal(pack({{std::string(300, 'a'), "x"}})), "archive.long-name");
}

TEST_F(ArchivedSubmission, IsRefusedWhenDamagedOrLocked) {
  const std::string whole = pack({{"main.c", "code"}}, ".zip", "compression=store");
  EXPECT_EQ(refusal(""), "archive.damaged");
  EXPECT_EQ(refusal("int main;"), "archive.damaged");
  EXPECT_EQ(refusal(whole.substr(0, whole.size() - 30)), "archive.damaged");
  EXPECT_EQ(refusal(std::string(whole).replace(whole.find("code"), 4, "coda")), "archive.damaged");
  EXPECT_EQ(refusal(pack({{"main.c", "code"}}, ".zip", "encryption=zipcrypt")), "archive.encrypted");
  const std::string hidden_names = std::string(whole, 0, whole.size() - 30).replace(6, 2, {0x41, 0x20});
  EXPECT_THAT(Phrasebook("en")(refusal(hidden_names)), testing::HasSubstr("password"));
}

TEST_F(ArchivedSubmission, MayHoldANameTwiceOnlyWithTheSameBytes) {
  EXPECT_EQ(load(pack({{"main.c", "code"}, {"main.c", "code"}})).files, just_main);
  EXPECT_EQ(refusal(pack({{"main.c", "code"}, {"main.c", "other"}})), "archive.twice");
}

/// With its checksum, which is given lowest byte first.
std::string checked_header(const std::string& header) {
  std::uint32_t crc = ~0U;
  for (const char byte : header) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320U);
  }
  std::string bytes;
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(~crc >> shift);
  return bytes + header;
}

TEST_F(ArchivedSubmission, NamesThePasswordOfARar5AmongTheCauses) {
  using namespace std::string_literals;
  const auto says = [](const std::string& key) { return Phrasebook("en")(key); };
  const auto block = [](const std::string& body) {
    return checked_header(static_cast<char>(body.size()) + body);
  };
  const std::string signature = "Rar!\x1a\x07\x01\0"s;
  // A packed main.c of 16 bytes that are no valid stream, with one extra record of that type.
  const auto with_record = [&](char type) {
    return signature + block("\1\0\0"s) + block("\2\3\3\x10\0\4\0\x80\3\0\6main.c\2"s + type + '\0') +
           std::string(16, '\xFF') + block("\5\0\0"s);
  };
  EXPECT_THAT(says(refusal(with_record('\1'), "work.rar")), testing::HasSubstr("password"));
  EXPECT_THAT(says(refusal(pack({{"inner.rar", with_record('\1')}}))), testing::HasSubstr("password"));
  EXPECT_EQ(refusal(with_record('\7'), "work.rar"), "archive.damaged");
  const std::string hidden_names =
      signature + block("\4\0\0\0\x0f"s + std::string(16, 's')) + std::string(64, 'x');
  EXPECT_THAT(says(refusal(hidden_names, "work.rar")), testing::HasSubstr("password"));
}

TEST_F(ArchivedSubmission, NamesAMethodThatCannotBeRead) {
  std::string zip = pack({{"main.c", "code"}});
  constexpr char deflate64 = 9;
  zip[zip.find("PK\3\4") + 8] = zip[zip.find("PK\1\2") + 10] = deflate64;
  EXPECT_EQ(refusal(zip), "archive.unsupported");
}

TEST_F(ArchivedSubmission, IsRefusedPastTheLimits) {
  EXPECT_EQ(refusal(pack({{"main.c", std::string(max_bytes + 1, ' ')}})), "error.submission-too-large");
  EXPECT_EQ(refusal(test_support::with_declared_size(pack({{"main.c", "x"}}), max_unpacked_bytes + 1)),
            "archive.too-large");
  EXPECT_EQ(refusal(pack(std::vector<Packed>(max_files + 1, {"a.c"}))), "error.too-many-files");
  EXPECT_EQ(refusal(pack(std::vector<Packed>(max_members + 1, {"a.o"}), ".tar"), "work.tar"),
            "archive.too-many");
}

TEST(ArchiveAllowance, CountsWhatIsReallyUnpacked) {
  const std::string large(1'000'000, 'x');
  const auto walk = [](const std::string& bytes, bool reads) {
    return refusal_of([&] {
      Allowance allowance(10, 1000);
      Archive archive = Archive::of(bytes, "work", allowance);
      while (archive.next()) {
        if (reads) archive.read([](std::string_view) {});
      }
    });
  };
  EXPECT_EQ(walk(pack({{"a", large}}), false), "");
  EXPECT_EQ(walk(pack({{"a", large}}, ".tar.gz"), false), "archive.too-large");
  EXPECT_EQ(walk(test_support::with_declared_size(pack({{"a", large}}), 1), true), "archive.too-large");
}

}  // namespace
}  // namespace gabarito::source
