title('Noughts').
max_inferences(10000).
check(centre, plays('.../.../...', [5]), 12.5).
check(never_loses(o), 7.5).
