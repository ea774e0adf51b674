ALTER TABLE jobs ADD COLUMN length INTEGER NOT NULL DEFAULT 0; -- queue::Length
CREATE INDEX jobs_by_length ON jobs (length, rank, turn, id);
