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

-- The seconds by which Moodle says that an imported attempt was late: null if on time, -1 if late by an unknown time.
ALTER TABLE attempts ADD COLUMN delay INTEGER;
-- The date that the worksheet gave with that, as Moodle wrote it. A row with another date is about other work.
ALTER TABLE attempts ADD COLUMN submitted TEXT NOT NULL DEFAULT '';

-- Moodle's name for the team that handed in an imported attempt; empty for a person's own.
ALTER TABLE attempts ADD COLUMN team TEXT NOT NULL DEFAULT '';

-- `settled` now wins over `score`. Where a regrade had replaced it, the grade stays what it was. The decision is kept.
UPDATE attempts SET settled = NULL WHERE score IS NOT NULL;

-- `penalty` and its cap are in this unit: 0 percent of the score, 1 points.
ALTER TABLE assignments ADD COLUMN penalty_unit INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN most_penalty REAL NOT NULL DEFAULT 100;
ALTER TABLE assignments ADD COLUMN grace_minutes INTEGER NOT NULL DEFAULT 0;

-- When a comment was last corrected, and by whom.
ALTER TABLE comments ADD COLUMN corrected INTEGER;
ALTER TABLE comments ADD COLUMN corrector INTEGER REFERENCES people;

-- What an attempt is compared by in the search for similar code. Made on demand, and dropped by a regrade.
CREATE TABLE shapes (attempt INTEGER PRIMARY KEY REFERENCES attempts ON DELETE CASCADE, record TEXT NOT NULL);

-- Counts a tab's changes, so that an older text which arrives late does not replace a newer one.
ALTER TABLE drafts ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- The files that a person last sent, on which Run and Hand in can act again.
CREATE TABLE sent_files (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  sent INTEGER NOT NULL,
  names TEXT NOT NULL,
  in_use INTEGER NOT NULL,             -- the page opens on them, and not on the editor
  files TEXT NOT NULL,
  UNIQUE (person, assignment)
);

-- The names of the files that were run; empty for the editor's text, and null where it is not known.
ALTER TABLE runs ADD COLUMN names TEXT;

-- Its first verdict told the student something of the inputs, so it uses up an attempt even without a score.
ALTER TABLE attempts ADD COLUMN spent INTEGER NOT NULL DEFAULT 0;
DROP INDEX attempts_marks;
CREATE INDEX attempts_marks
  ON attempts (assignment, person, number, arrived, imported, delay, verdict, score, settled, sheet, spent);

-- An edit's `files` are those that differ from the published folder's. Where `removed` is null, they are all its files.
ALTER TABLE edits ADD COLUMN removed TEXT;
-- A digest of what was sent to be verified. Until it `is_verified`, `verification` is that of an earlier save.
ALTER TABLE edits ADD COLUMN basis TEXT NOT NULL DEFAULT '';
ALTER TABLE edits ADD COLUMN is_verified INTEGER NOT NULL DEFAULT 0;

-- They are not offered for new assignments.
CREATE TABLE hidden_exercises (name TEXT PRIMARY KEY) WITHOUT ROWID;

ALTER TABLE jobs ADD COLUMN length INTEGER NOT NULL DEFAULT 0; -- queue::Length
CREATE INDEX jobs_by_length ON jobs (length, rank, turn, id);

ALTER TABLE sheets RENAME TO synopses;
ALTER TABLE assignments RENAME sheet TO synopsis;
ALTER TABLE attempts RENAME sheet TO synopsis;
ALTER TABLE edits RENAME study TO verification;
