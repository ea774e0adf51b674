n: int 2..200, t: int 1..2000
v[n]: int 1..1000 sorted distinct
where t <= 2 * max(v)
