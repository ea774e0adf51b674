-- All that a person goes by. `people.identifier` is the one of their numbers that is shown.
CREATE TABLE tags (
  id INTEGER PRIMARY KEY,
  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  kind INTEGER NOT NULL,               -- 0 enrolment number, 1 e-mail address, 2 username, 3 another name
  value TEXT NOT NULL
);
CREATE INDEX tags_of_person ON tags (person);
INSERT INTO tags (person, kind, value)
  SELECT id, instr(identifier, '@') > 0, identifier FROM people WHERE identifier != '';
-- Uploads used to enrol a namesake as "Ana (402)".
INSERT INTO tags (person, kind, value)
  SELECT DISTINCT id, 3, substr(name, 1, instr(name, ' (' || number || ')') - 1)
  FROM people JOIN participants ON person = id WHERE instr(name, ' (' || number || ')') > 1;

CREATE INDEX attempts_of_person ON attempts (person);

-- A class list, or a class's download or worksheet.
CREATE TABLE imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  assignment INTEGER REFERENCES assignments ON DELETE CASCADE, -- null for a list
  made INTEGER NOT NULL,
  title TEXT NOT NULL,
  state INTEGER NOT NULL,              -- course::Import::State
  by_team INTEGER,                     -- of a download that was applied
  content TEXT NOT NULL                -- JSON, until it is applied
);
CREATE TABLE import_sources (
  import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
  position INTEGER NOT NULL,
  files TEXT NOT NULL,
  PRIMARY KEY (import, position)
);
-- What applying one did, with what is needed to undo it.
CREATE TABLE import_effects (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  kind INTEGER NOT NULL,               -- course::Effect::Kind
  attempt INTEGER,
  number INTEGER,
  text TEXT NOT NULL
);
CREATE INDEX effects_of_import ON import_effects (import);
CREATE INDEX effects_on_person ON import_effects (person);

-- A form that made codes, so that sending it again makes no more.
CREATE TABLE code_batches (
  key TEXT PRIMARY KEY,                -- a hash
  made INTEGER NOT NULL,
  people TEXT NOT NULL                 -- a JSON list of ids
);
