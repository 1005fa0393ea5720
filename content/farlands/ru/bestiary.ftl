farlands-examine-difficulty = Сл { $difficulty }
