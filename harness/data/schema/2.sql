-- A decision with a kinship gives its attempt the score of that group; without a grade, it takes that back. The newest
-- for each attempt and kinship is in force. An attempt that is one edit away has one more finding, whose bond is "edit".
ALTER TABLE decisions ADD COLUMN kinship TEXT;
