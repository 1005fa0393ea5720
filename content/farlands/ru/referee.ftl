farlands-pin-most = Максимум { $name }
farlands-pin-attack = Бонус атаки
farlands-hit-miss = Промах
farlands-hit-glancing = Скользящий
farlands-hit-full = Полный
farlands-hit-superb = Превосходный
farlands-hit-critical = Критический
