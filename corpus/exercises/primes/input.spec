a: int 1..100000, b: int a..a+50
