# The starter adventure's.
ford: {ru: Отстоять стоянку у брода, en: Hold the camp at the ford}
trail: {ru: "Разведать, откуда пришли разбойники", en: Find out where the bandits came from}
