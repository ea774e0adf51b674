-- The seconds by which Moodle says that an imported attempt was late: null if on time, -1 if late by an unknown time.
ALTER TABLE attempts ADD COLUMN delay INTEGER;
DROP INDEX attempts_marks;
CREATE INDEX attempts_marks
  ON attempts (assignment, person, number, arrived, imported, delay, verdict, score, settled, sheet);
