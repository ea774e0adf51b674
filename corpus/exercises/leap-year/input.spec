n: int 1..9999
