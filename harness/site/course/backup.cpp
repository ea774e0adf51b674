#include "harness/site/course/backup.hpp"

#include <filesystem>

#include "harness/process/files.hpp"
#include "harness/records/disk.hpp"
#include "harness/sheets/zip_writer.hpp"
#include "harness/site/course/database.hpp"
#include "harness/site/course/tree.hpp"

namespace gabarito::site::course {
namespace {

constexpr std::uint64_t most_backed_up_files = 1'000'000;
constexpr std::uint64_t most_backed_up_bytes = std::uint64_t{1} << 38;

void unpack_backup(const std::string& zip_path, const Folder& into) {
  source::Allowance allowance(most_backed_up_files, most_backed_up_bytes);
  source::Archive archive = source::Archive::at(zip_path, zip_path, allowance);
  unpack_tree(archive, into.path, process::base_name(into.exercises()));
}

void require_backup(const Folder& unpacked, const std::string& zip_path) try {
  if (!std::filesystem::exists(unpacked.database()))
    throw wrong_call({"serve.not-a-backup", {{"path", zip_path}}});
  require_sound(unpacked.database(), zip_path);
} catch (const Error& error) {
  if (error.message().key != "serve.damaged") throw;
  throw wrong_call({"serve.damaged-backup", error.message().arguments});
}

}  // namespace

void write_backup(const Folder& folder, const std::string& zip_path) try {
  require_sound(folder.database(), folder.database());
  const process::TemporaryFolder scratch = folder.new_scratch();
  const Folder copy{scratch.path()};
  Connection(folder.database()).run("VACUUM INTO ?", copy.database());
  Connection(copy.database()).run("DELETE FROM sessions");
  sheets::ZipWriter zip(zip_path);
  // It holds the solutions and everybody's grades.
  zip.keep_private();
  zip.add_file(process::base_name(copy.database()), copy.database());
  if (std::filesystem::exists(folder.languages()))
    zip.add_file(process::base_name(folder.languages()), folder.languages());
  for (const auto& entry : std::filesystem::directory_iterator(folder.exercises())) {
    const std::string name = entry.path().lexically_relative(folder.path);
    if (entry.is_directory()) add_tree(zip, name, entry.path());
    if (entry.is_regular_file()) zip.add_file(name, entry.path());
  }
  zip.commit();
} catch (const std::system_error& error) {
  throw records::write_error(zip_path, error.code());
} catch (const StorageFault& fault) {
  throw wrong_call({"error.cannot-write", {{"path", zip_path}, {"reason", fault.what()}}});
}

void restore_backup(const std::string& zip_path, const std::string& folder_path) try {
  const Folder folder = open_folder(folder_path);
  const process::Descriptor lock = lock_folder(folder);
  if (std::filesystem::exists(folder.database()) || !std::filesystem::is_empty(folder.exercises()))
    throw wrong_call({"serve.restore-over", {{"path", folder_path}}});
  const process::TemporaryFolder scratch = folder.new_scratch();
  const Folder unpacked{scratch.path()};
  unpack_backup(zip_path, unpacked);
  require_backup(unpacked, zip_path);
  // The database comes last, since it is what makes the folder a course.
  for (const auto part : {&Folder::exercises, &Folder::languages, &Folder::database}) {
    if (std::filesystem::exists((unpacked.*part)()))
      std::filesystem::rename((unpacked.*part)(), (folder.*part)());
  }
  mark_as_course(folder);
  flush_to_disk(folder.path);
} catch (const std::system_error& error) {
  throw records::write_error(folder_path, error.code());
}

}  // namespace gabarito::site::course
