farlands-pin-most = Maximum { $name }
farlands-pin-attack = Attack bonus
farlands-hit-miss = Miss
farlands-hit-glancing = Glancing
farlands-hit-full = Full
farlands-hit-superb = Superb
farlands-hit-critical = Critical
