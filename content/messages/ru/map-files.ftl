## Map files of other programs

map-file-upload = Загрузить файл карты
map-file-upload-about = Universal VTT (.dd2vtt, .uvtt, .df2vtt) или One Page Dungeon от Watabou (.json). Можно и прислать боту в личный чат.
map-file-lead = Карта прочитана, но пока не добавлена. Сначала она будет целиком в тумане.
map-file-tap = В приложении коснитесь на картинке места, где входит отряд, — и он сразу окажется там.
map-file-go = Перевести туда отряд
map-file-prepare = Готовить за кулисами
map-file-keep = Просто сохранить
map-file-read = 📄 Файл карты { $file } прочитан: { $summary }.

map-file-walls = стен
map-file-segments = отрезков стен
map-file-doors = дверей
map-file-lights = светильников
map-file-rooms = комнат
map-file-notes = заметок
map-file-stairs = лестниц

map-file-no-picture = В файле нет картинки.
map-file-no-walls = В файле нет стен: пока вы их не нарисуете, ничто не мешает ни смотреть, ни ходить.
map-file-open-doors = Открытых дверей: { $count }. Окно в файле не отличить от открытой двери, поэтому окна закройте стеной.
map-file-columns = Пропущено колонн: { $count }. Они стоят между клетками.
map-file-strange-doors = Дверей неизвестного вида, которые стали обычными: { $count }.

map-file-size = размер карты { $size }, а каждая сторона должна быть от { $least } до { $most } клеток.
map-file-too-many = слишком много { $what }: { $count }, а можно не больше { $limit }.
map-file-too-intricate = в файле намного больше точек, чем нужно карте такого размера.
map-file-not-json = файл повреждён: это не JSON. Выгрузите карту заново.
map-file-cut-short = файл оборван. Выгрузите или скачайте карту заново.
map-file-unknown = это не Universal VTT и не One Page Dungeon: в файле нет ни «resolution», ни «rects».
map-file-door-outside = эта дверь стоит за пределами подземелья.
map-file-picture-damaged = картинка повреждена, или это не PNG, WebP и не JPEG.
map-file-picture-too-large = в картинке больше { $limit } мегапикселей. Выгрузите карту с меньшим числом пикселей на клетку.
map-file-too-large-for-chat = Telegram не отдаёт ботам файлы больше { $limit } МБ. Загрузите карту в приложении, на странице «Карты»: там можно до { $most } МБ.
