s: word 1..80
