farlands-examine-difficulty = DC { $difficulty }
