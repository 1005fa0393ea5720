## A character's inner voice. The bot knows it by its opening sign, and gives it a message of its own

inner-voice = 💭 { $heading }
    { $voice }: { $text }
withdrawn-inner-voice = внутренний голос
