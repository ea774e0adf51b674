#include "harness/site/course/imports/imports.hpp"

#include <nlohmann/json.hpp>

#include "harness/records/codec.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::gradebook {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tag, kind, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Identity, name, participant, tags)

}  // namespace gabarito::gradebook

namespace gabarito::site::course {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ImportedWork, author, participant, moodle_folder, hash, is_late, members)

namespace {

std::string encoded_content(const Import::Content& content) {
  const auto each = [](const std::vector<Message>& messages) {
    nlohmann::json list = nlohmann::json::array();
    for (const Message& message : messages) list.push_back(records::encode(message));
    return list;
  };
  return nlohmann::json{{"listed", content.listed},
                        {"works", content.works},
                        {"worksheet", text::base64(content.worksheet)},
                        {"authors", content.authors},
                        {"left_out", content.left_out},
                        {"troubles", each(content.troubles)},
                        {"warnings", each(content.warnings)}}
      .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Import::Content decoded_content(const std::string& stored) {
  const nlohmann::json all = nlohmann::json::parse(stored);
  const auto each = [&](const char* key) {
    std::vector<Message> messages;
    for (const nlohmann::json& one : all.at(key))
      messages.push_back(records::decode<Message>(one.get<std::string>()));
    return messages;
  };
  return {all.at("listed").get<std::vector<gradebook::Identity>>(),
          all.at("works").get<std::vector<ImportedWork>>(),
          text::from_base64(all.at("worksheet").get<std::string>()),
          all.at("authors").get<gradebook::Authors>(),
          all.at("left_out").get<std::vector<std::string>>(),
          each("troubles"),
          each("warnings")};
}

}  // namespace

void begin_import(Connection& db, Import& import) {
  constexpr Time week = Time{7} * 86'400;
  db.run("DELETE FROM imports WHERE state <= ? AND made < ?", Import::State::kept, import.made - week);
  import.id =
      db.insert("INSERT INTO imports (assignment, made, title, state, content) VALUES (?, ?, '', ?, '')",
                import.assignment, import.made, Import::State::arriving);
}

void keep_source(Connection& db, Id import, std::size_t work, const std::string& files) {
  db.run("INSERT INTO import_sources VALUES (?, ?, ?)", import, work, files);
}

std::string source_in(Connection& db, Id import, std::size_t work) {
  return db
      .value<std::string>("SELECT files FROM import_sources WHERE import = ? AND position = ?", import, work)
      .value();
}

void keep_import(Connection& db, const Import& import) {
  db.run("UPDATE imports SET title = ?1, content = ?2, state = ?3 WHERE id = ?4 AND state <= ?3",
         import.title, encoded_content(import.content), Import::State::kept, import.id);
}

void discard_import(Connection& db, Id import) {
  db.run("DELETE FROM imports WHERE id = ? AND state <= ?", import, Import::State::kept);
}

void close_import(Connection& db, Id import, std::optional<bool> by_team) {
  db.run("DELETE FROM import_sources WHERE import = ?", import);
  db.run("UPDATE imports SET state = ?, by_team = ?, content = '' WHERE id = ?", Import::State::applied,
         by_team, import);
}

std::optional<Import> find_import(Connection& db, Id id) {
  Statement row =
      db.query("SELECT assignment, made, title, state, content FROM imports WHERE id = ? AND state != ?", id,
               Import::State::arriving);
  if (!row.next()) return std::nullopt;
  Import import{id};
  std::string content;
  row.read(import.assignment, import.made, import.title, import.state, content);
  if (import.state == Import::State::kept) import.content = decoded_content(content);
  return import;
}

std::vector<Import> imports_into(Connection& db, std::optional<Id> assignment) {
  return db.all<Import, &Import::id, &Import::assignment, &Import::made, &Import::title, &Import::state>(
      "SELECT id, assignment, made, title, state FROM imports WHERE assignment IS ? AND (state = ? OR "
      "EXISTS (SELECT 1 FROM import_effects WHERE import = imports.id)) ORDER BY id DESC",
      assignment, Import::State::kept);
}

gradebook::Authors authors_so_far(Connection& db, Id assignment) {
  const std::optional<bool> by_team = db.value<bool>(
      "SELECT by_team FROM imports WHERE assignment = ? AND by_team IS NOT NULL AND state != ? ORDER BY id "
      "DESC",
      assignment, Import::State::undone);
  if (!by_team) return gradebook::Authors::unknown;
  return *by_team ? gradebook::Authors::teams : gradebook::Authors::individuals;
}

}  // namespace gabarito::site::course
