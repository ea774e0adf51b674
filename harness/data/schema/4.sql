-- The seconds by which Moodle says that an imported attempt was late: null if on time, -1 if late by an unknown time.
ALTER TABLE attempts ADD COLUMN delay INTEGER;
DROP INDEX attempts_marks;
CREATE INDEX attempts_marks
  ON attempts (assignment, person, number, arrived, imported, delay, verdict, score, settled, sheet);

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
