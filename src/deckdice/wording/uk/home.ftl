home-tagline = Обирай гру!
home-join = Увійти в клас
home-teach = Провести урок
home-carry_on = Продовжити
home-carry_on_list = Ігри, які можна продовжити
home-your_class = Ваша кімната класу, { $code }
home-in_class = { $name }, кімната класу { $code }
home-score = { $name }: { $total }
home-played = Остання гра: { $date }
home-delete_label = Видалити цю гру «{ $game }»
home-delete_title = Видалити цю гру?
home-delete_text = Її рахунок зникне назавжди.

book-title = Журнал класу
book-invitation = Зберігайте свій клас від уроку до уроку, з його групами й поступом.
book-another = Інший журнал
book-going = Журналом класу «{ $name }» давно не користувалися. { $date } його буде видалено.
book-keep = Відкрити й зберегти
