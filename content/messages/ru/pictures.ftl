picture-too-large = Файл слишком большой: можно до { $limit } МБ.
picture-too-many-pixels = Картинка слишком большая: можно до { $limit } мегапикселей.
picture-unreadable = Это не картинка, или файл повреждён. Подойдут JPEG, PNG, WebP, GIF, BMP и AVIF.
picture-cut-short = Файл не дошёл целиком. Попробуйте ещё раз.
pictures-campaign-full = В кампании нет места: она вмещает { $limit } картинок и { $size } МБ.
pictures-user-full = Вы уже загрузили в эту кампанию { $limit } картинок, больше нельзя.
pictures-unused = У вас уже { $limit } загруженных и нигде не использованных картинок. Они удалятся через сутки.
pictures-at-once = Одновременно можно загружать до { $limit } картинок. Дождитесь остальных.
