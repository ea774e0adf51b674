extremos(n: int 1..100, v[n]: int -1000..1000)
