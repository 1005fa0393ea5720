# Added to the common symbols. Both can be walked through; rules/farlands/combat/ground.py says how they hide.
"%": {name: {ru: Дым, en: Smoke}, look: smoke}
":": {name: {ru: Мгла, en: Mist}, look: mist}
