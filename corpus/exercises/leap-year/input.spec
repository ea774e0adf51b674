year: int 1..9999
