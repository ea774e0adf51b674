-- An edit's `files` are those that differ from the published folder's. Where `removed` is null, they are all its files.
ALTER TABLE edits ADD COLUMN removed TEXT;
-- A digest of what was sent to be verified. Until it `is_studied`, `study` is that of an earlier save.
ALTER TABLE edits ADD COLUMN basis TEXT NOT NULL DEFAULT '';
ALTER TABLE edits ADD COLUMN is_studied INTEGER NOT NULL DEFAULT 0;

-- They are not offered for new assignments.
CREATE TABLE hidden_exercises (name TEXT PRIMARY KEY) WITHOUT ROWID;
