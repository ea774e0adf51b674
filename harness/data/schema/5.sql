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
